import text from "../files/puffins.csv?raw";
import { plainTable } from "./plain-table";
import type { Dataset } from "./types";

/** Fifteen birds, so that Rebalance turns their lopsided tree into a perfect one. */
export const puffins: Dataset = {
  noun: ["puffin", "puffins"],
  table: plainTable(text, {
    name: { kind: "text", label: "Name" },
    speed: { label: "Speed" },
    strength: { label: "Strength" },
    flies: { kind: "text", label: "Flies" },
  }),
  features: ["speed", "strength"],
  target: "flies",
  names: "name",
  query: [7.7, 3.4],
};

const spareNames = `Biscuit Fidget Clover Sprat Juniper Waddle Nutmeg Cinder Minnow Heather Toffee
  Breeze Limpet Marram Pickle Flint Dulse Whelk Ember Muffin Rowan Sprig Tansy Cockle Drizzle
  Fennel Haddock Inkpot Jetsam Kelp Lichen Mizzen Nettle Oatcake Paddle Quill Ripple Samphire
  Tiller Umber Vesper Winkle Yarrow Zephyr Bobbin Crumpet Dory Eddy`.split(/\s+/);

/** The name of the nth puffin that someone adds, from 0. No two are alike. */
export function puffinName(n: number): string {
  const round = Math.floor(n / spareNames.length);
  const name = spareNames[n % spareNames.length];
  return round === 0 ? name : `${name} ${round + 1}`;
}
