import * as library from "puffin-trees";
import "puffin-trees/elements";
import { readTable } from "puffin-trees/table";
import { nearest } from "./nearest.js";

const { columns } = await readTable(Buffer.from("x;y\n1,5;2\n3;4\n"));
console.log(await nearest(library), columns.map(({ name }) => name).join());
