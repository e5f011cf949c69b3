const library = require("puffin-trees");
require("puffin-trees/elements");
const { readTable } = require("puffin-trees/table");

import("./nearest.js").then(async ({ nearest }) => {
  const { columns } = await readTable(Buffer.from("x;y\n1,5;2\n3;4\n"));
  console.log(await nearest(library), columns.map(({ name }) => name).join());
});
