import { format } from "d3-format";
import { figure, whole } from "../../../platform/words";

export { capitalised as capital, figures as toldApart, listed } from "../../../frame/words";
export { counted, whole } from "../../../platform/words";

/** A measured length, to three figures. */
export function about(value: number): string {
  return figure(value);
}

/** The number that `about` writes. A sum that is shown starts from these, so that it adds up. */
export function asWritten(value: number): number {
  return Number(about(value).replaceAll(",", "").replace("−", "-"));
}

/** A coordinate, as it was given. */
export const exactly = format(",.12~r");
export const percent = format(".1~%");

export function nearestNeighbours(k: number): string {
  return k === 1 ? "nearest neighbour" : `${whole(k)} nearest neighbours`;
}
