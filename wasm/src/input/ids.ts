import { FAULT, INPUT, UNLIMITED } from "../../generated/layout";
import { isList, show, wholeNumber } from "../checks";
import { faultPlace, heap, stage } from "../module/call-memory";

const LARGEST_ID = UNLIMITED - 1;

/** An id to look for. One too large for any index is simply not there. */
export function soughtId(id: number): number {
  if (Number.isInteger(id) && id >= 0) return Math.min(id, UNLIMITED);
  const Kind = typeof id === "number" ? RangeError : TypeError;
  throw new Kind(`Expected the id to be a whole number of at least 0, but it is ${show(id)}.`);
}

export function stageId(id: number): void {
  wholeNumber("id", id, 0, LARGEST_ID);
  const address = stage(INPUT.ids, 4);
  heap().words[address >>> 2] = id;
}

export function stageIds(ids: ArrayLike<number>, points: number): void {
  if (!isList(ids)) throw new TypeError(`Expected ids to be an array, but it is ${show(ids)}.`);
  if (ids.length !== points)
    throw new RangeError(`There are ${points} points, but ${ids.length} ids.`);
  const start = stage(INPUT.ids, points * 4) >>> 2;
  const { words } = heap();
  for (let row = 0; row < points; row++) {
    const id = ids[row];
    const isSound = typeof id === "number" && id >>> 0 === id && id <= LARGEST_ID;
    words[start + row] = isSound ? id : wholeNumber(`ids[${row}]`, id, 0, LARGEST_ID);
  }
}

/** The error for a fault in the ids that a call was given, if that is where the fault lies. */
export function idError(
  fault: number,
  given: ArrayLike<number> | number | undefined,
): Error | undefined {
  if (given === undefined || (fault !== FAULT.idInUse && fault !== FAULT.repeatedId)) return;
  const { row } = faultPlace();
  const id =
    typeof given === "number" ? `The id ${given}` : `The id ${given[row]}, in row ${row} of ids,`;
  return new RangeError(`${id} is ${fault === FAULT.idInUse ? "already in use" : "given twice"}.`);
}
