import { range } from "d3-array";
import { BruteForce, KnnClassifier } from "puffin-trees";
import type { Table } from "../../../data/table/types";
import { borrow } from "../../../platform/borrow";
import { rowsOf, shuffled } from "../measuring/examples";
import { measurer } from "../measuring/measurement";
import { average } from "../measuring/sample";
import { pixelsOf, readDrawing, SIDE } from "./drawing";

export type DigitSettings = { drawing: string; k: number };

interface Digit {
  pixels: number[];
  digit: number;
}

export const STORED = [20, 40, 80, 160, 320, 640, 1500];
export const HELD_OUT = 297;

function digitsOf(table: Table): Digit[] {
  const columns = ["digit", ...range(SIDE * SIDE).map((at) => `p${at}`)];
  return rowsOf(table, columns).map(([digit, ...pixels]) => ({ digit, pixels }));
}

function classifier(examples: Digit[], k: number): KnnClassifier<number> {
  return KnnClassifier.fit(
    examples.map(({ pixels }) => pixels),
    examples.map(({ digit }) => digit),
    { k },
  );
}

const define = measurer<DigitSettings, Table>();

/** A row for each neighbour, and none for an empty pad. `share` is its digit's share of the vote. */
export const nearest = define({
  name: "nearest",
  uses: ["drawing", "k"],
  repeats: 1,
  plan: ({ drawing, k }) => [
    (table) => {
      if (drawing === "") return [];
      const digits = digitsOf(table);
      const query = pixelsOf(readDrawing(drawing));
      const neighbors = borrow(BruteForce.build(digits.map(({ pixels }) => pixels)), (scan) =>
        scan.query(query, { k }),
      );
      return borrow(classifier(digits, k), (model) => {
        const shares = model.probabilitiesFrom(neighbors);
        const vote = Number(model.predictFrom(neighbors));
        return neighbors.map(({ id, distance }, place) => {
          const { digit, pixels } = digits[id];
          const share = shares.get(digit) ?? 0;
          return { rank: place + 1, id, digit, distance, share, vote, pixels: pixels.join(" ") };
        });
      });
    },
  ],
});

export const byExamples = define({
  name: "accuracy",
  uses: ["k"],
  repeats: 5,
  plan: ({ k }, seed) =>
    STORED.map((stored) => (table) => {
      const digits = shuffled(digitsOf(table), seed);
      const tests = digits.slice(0, HELD_OUT);
      const votes = borrow(classifier(digits.slice(HELD_OUT, HELD_OUT + stored), k), (model) =>
        model.predictMany(tests.map(({ pixels }) => pixels)),
      );
      return [
        { stored, accuracy: average(votes.map((vote, at) => Number(vote === tests[at].digit))) },
      ];
    }),
});
