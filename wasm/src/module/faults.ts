import { FAULT } from "../../generated/layout";

/** The coordinate that the core refused, as the caller wrote it. */
export interface Culprit {
  /** Such as "row 50" or "the query". */
  point: string;
  column: number;
  value: number;
  single: boolean;
}

export function outOfMemory(): RangeError {
  return new RangeError(
    "That does not fit in the module's memory, which is 4 GB in all and 2 GB for one array. Nothing was changed.",
  );
}

function pointError(fault: number, { point, column, value, single }: Culprit): RangeError {
  const seen = `${point}, column ${column} is ${value}`;
  if (fault === FAULT.zeroVector) {
    return new RangeError(`Bad point: ${point} is a zero vector, which has no cosine distance.`);
  }
  if (fault === FAULT.badLatitude) {
    return new RangeError(
      `Bad point: ${seen}, but a latitude lies between -90 and 90. Points are [longitude, latitude].`,
    );
  }
  // The core sees Infinity where a finite number overflowed single precision.
  if (!Number.isFinite(value)) {
    return new RangeError(`Bad point: ${seen}, but coordinates must be finite.`);
  }
  const limit = single
    ? "in single precision is 1e17 after weighting, and 8e37"
    : "is 1e150 after weighting, and 4e307";
  return new RangeError(`Bad point: ${seen}, but the limit ${limit} before weighting.`);
}

export function faultError(fault: number, findCulprit?: () => Culprit): Error {
  switch (fault) {
    case FAULT.outOfMemory:
      return outOfMemory();
    case FAULT.outOfIds:
      return new RangeError(
        "The index has no 32-bit ids left above its largest. Give ids of your own, or build a new one.",
      );
    case FAULT.noSuchNode:
      return new RangeError("The option root names no node of this tree.");
    case FAULT.foreignBytes:
      return new TypeError("These bytes are not a saved Puffin Trees index.");
    case FAULT.newerFormat:
      return new RangeError(
        "This saved index has a newer format version than this release reads, or is damaged.",
      );
    case FAULT.damagedBytes:
      return new RangeError("This saved index is damaged: it has been cut short or altered.");
    case FAULT.notFinite:
    case FAULT.tooLarge:
    case FAULT.badLatitude:
    case FAULT.zeroVector:
      if (findCulprit !== undefined) return pointError(fault, findCulprit());
  }
  return new RangeError(`The core refused the input (${Object.keys(FAULT)[fault]}).`);
}
