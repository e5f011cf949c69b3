import text from "../files/digits.csv?raw";
import { plainTable } from "./plain-table";
import type { Dataset } from "./types";

const pixels = Array.from({ length: 64 }, (_, at) => `p${at}`);
const table = plainTable(text, {
  ...Object.fromEntries(
    pixels.map((name, at) => [
      name,
      { label: `Ink at row ${(at >> 3) + 1}, column ${(at & 7) + 1}` },
    ]),
  ),
  digit: { kind: "text", label: "Digit" },
});

// The first two pixels are nearly always blank, so two that vary are the ones drawn.
const features = [...new Set(["p21", "p42", ...pixels])];

export const digits: Dataset = {
  noun: ["digit", "digits"],
  credit: {
    text: "Alpaydin and Kaynak, UCI Machine Learning Repository (CC BY 4.0)",
    url: "https://doi.org/10.24432/C50P49",
  },
  table,
  features,
  target: "digit",
  query: features.map((name) => Number(table.columns[pixels.indexOf(name)].values[0])),
};
