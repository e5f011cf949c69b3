import { execa } from "execa";
import { expect, test } from "vitest";

const reader = new URL("../../../web/data/table/index.ts", import.meta.url).href;

// A fifth of the largest file, in a fifth of a 1 GB heap.
test.each([
  ["40 columns of yes and no", 40, 'at % 3 ? "yes" : "no"'],
  ["500 columns that are 97% blank", 500, 'at % 33 ? "" : "7"'],
])("20 MB of %s fit in a 205 MB heap", { timeout: 0 }, async (_, width, cell) => {
  const script = `
    const { readTable } = await import("${reader}");
    const line = (cell) => Array.from({ length: ${width} }, (_, at) => cell(at)).join() + "\\n";
    const row = line((at) => ${cell});
    const rows = Math.floor((20 * 2 ** 20) / row.length);
    const bytes = Buffer.concat([Buffer.from(line((at) => "q" + at)), Buffer.alloc(rows * row.length, row)]);
    const { columns } = await readTable(bytes);
    console.log(columns.length, columns[0].values.length === rows);`;
  const flags = ["--max-old-space-size=205", "--import=tsx", "--input-type=module"];
  const { stdout } = await execa(process.execPath, [...flags, "--eval", script], {
    env: { FORCE_COLOR: "0" },
  });
  expect(stdout).toBe(`${width} true`);
});
