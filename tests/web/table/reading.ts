import { readTable } from "../../../web/data/table";

export const bytesOf = (text) => (typeof text === "string" ? new TextEncoder().encode(text) : text);
export const read = (text, options?) => readTable(bytesOf(text), options);
export const columnsOf = async (text, options?) =>
  Object.fromEntries((await read(text, options)).columns.map(({ name, values }) => [name, values]));
