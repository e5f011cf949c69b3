import algs4Text from "../files/algs4.csv?raw";
import kelleherText from "../files/kelleher.csv?raw";
import wikipediaText from "../files/wikipedia.csv?raw";
import { plainTable } from "./plain-table";
import type { Dataset } from "./types";

export const kelleher: Dataset = {
  noun: ["athlete", "athletes"],
  credit: {
    text: "Kelleher, Mac Namee and D'Arcy, Fundamentals of Machine Learning for Predictive Data Analytics",
    url: "https://machinelearningbook.com/",
  },
  table: plainTable(kelleherText, {
    id: { kind: "text", label: "Id" },
    speed: { label: "Speed" },
    agility: { label: "Agility" },
    draft: { kind: "text", label: "Draft" },
  }),
  features: ["speed", "agility"],
  target: "draft",
  names: "id",
  query: [6, 3.5],
};

export const wikipedia: Dataset = {
  noun: ["point", "points"],
  credit: { text: "Wikipedia, “k-d tree”", url: "https://en.wikipedia.org/wiki/K-d_tree" },
  table: plainTable(wikipediaText, {}),
  features: ["x", "y"],
  query: [9, 2],
};

export const algs4: Dataset = {
  noun: ["point", "points"],
  credit: {
    text: "Sedgewick and Wayne, Princeton's Algorithms course",
    url: "https://algs4.cs.princeton.edu/",
  },
  table: plainTable(algs4Text, { name: { kind: "text", label: "Name" } }),
  features: ["x", "y"],
  names: "name",
  query: [0.2, 0.68],
};
