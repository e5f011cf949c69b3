import { columnStatistics, generate, KnnClassifier, KnnRegressor } from "puffin-trees";
import { type Bench, dispose, type LibraryRow } from "../bench";
import { compact, type Outcome } from "../row";

const SIDE = 200;
const grid = Float64Array.from({ length: 2 * SIDE * SIDE }, (_, i) => {
  const cell = i >> 1;
  return (i % 2 ? Math.floor(cell / SIDE) : cell % SIDE) / SIDE;
});

function rowsAt(count: number): LibraryRow[] {
  const options = { dimensions: 2, standardize: true };
  const make = () => generate({ shape: "clusters", count, scatter: 0.2 });
  const row = (name: string, run: (bench: Bench) => Promise<Outcome>): LibraryRow => ({
    group: "predict",
    name,
    column: `${compact(count)} points`,
    quick: count === 1e3,
    run,
  });
  const predictors = Object.entries({ KnnClassifier, KnnRegressor }).flatMap(([name, Model]) => {
    const fitter = async (bench: Bench) => {
      const { points, groups, values } = await bench.keep(`points ${count}`, make);
      return () => Model.fit(points, Model === KnnClassifier ? groups : values, options);
    };
    const using = (title: string, call: (model: KnnClassifier) => unknown, operations = 1) =>
      row(`${name}: ${title}`, async (bench) => {
        const model = await bench.keep(`${name} ${count}`, await fitter(bench));
        return bench.time({ run: () => call(model as KnnClassifier) }, operations);
      });
    const points = Array.from({ length: 1000 }, (_, i) => [i / 1000, ((i * 37) % 1000) / 1000]);
    return [
      row(`${name}: fit`, async (bench) =>
        bench.time({ run: await fitter(bench), after: dispose }),
      ),
      using("predict", (model) => points.map((point) => model.predict(point)), points.length),
      using(`predictMany, a ${SIDE} x ${SIDE} grid`, (model) => model.predictMany(grid)),
      using("leaveOneOut", (model) => model.leaveOneOut()),
    ];
  });
  return [
    ...predictors,
    row("generate", async (bench) => bench.time({ run: make })),
    row("columnStatistics", async (bench) => {
      const { points } = await bench.keep(`points ${count}`, make);
      return bench.time({ run: () => columnStatistics(points, { dimensions: 2 }) });
    }),
  ];
}

export const rows = [1e3, 1e6].flatMap(rowsAt);
