import { load, memoryUsage } from "puffin-trees";
import { type Bench, dispose, type LibraryRow } from "../bench";
import { open, synthetic } from "../sets";
import { type IndexName, indexes, indexNames } from "./indexes";

const SMALL = 1e5;
const LARGE = 1e6;
const N_LOG_N = (LARGE * Math.log(LARGE)) / (SMALL * Math.log(SMALL));
/** Linear, but for leaves that are fuller at one size than at the other. */
const LINEAR = (1.1 * LARGE) / SMALL;

async function subject(bench: Bench, name: IndexName, count: number) {
  const { points, dimensions } = await open(bench, synthetic("even", count, 3), 0);
  const options = name === "RpForest" ? { dimensions, trees: 2 } : { dimensions };
  const build = () => indexes[name].build(points, options);
  return bench.keep(`${name} ${count}`, () => {
    const before = memoryUsage().used;
    const index = build();
    const bytes = memoryUsage().used - before;
    const saved = index.save();
    return {
      bytes,
      build: { run: build, after: dispose },
      save: { run: () => index.save() },
      load: { run: () => load(saved), after: dispose },
      dispose: () => index.dispose(),
    };
  });
}

export const rows = indexNames
  .filter((name) => name !== "BruteForce")
  .flatMap((name) =>
    (["build", "save", "load", "memory"] as const).map(
      (column): LibraryRow => ({
        group: "scaling",
        name,
        column,
        async run(bench) {
          const small = await subject(bench, name, SMALL);
          const large = await subject(bench, name, LARGE);
          if (column === "memory") {
            return { value: large.bytes / small.bytes, unit: "factor", limit: LINEAR };
          }
          const { peer } = bench.race([small[column], large[column]]);
          return { value: peer?.ratio ?? NaN, unit: "factor", limit: N_LOG_N };
        },
      }),
    ),
  );
