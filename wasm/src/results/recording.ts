import { heap, replyAddress, replyIds, replyLength, replyNumber } from "../module/call-memory";
import { started } from "../module/module";
import type { Recording } from "../types/results";
import type { EditStep, SearchStep } from "../types/steps";

// These follow `Step` and its enumerations in core/puffin/record/recorder.hpp.
const STEP_BYTES = 40;
const KINDS = [
  "descend",
  "visit",
  "examine",
  "prune",
  "split",
  "leaf",
  "add",
  "find",
  "drop",
  "rebuild",
  "replace",
] as const;
const SIDES = ["left", "right"] as const;
const PRUNE_REASONS = ["bound", "ties", "defeatist", "budget"] as const;
const REBUILD_REASONS = ["full", "lopsided", "sparse"] as const;

function readStep(address: number): SearchStep | EditStep {
  const { words, doubles } = heap();
  const word = address >>> 2;
  const kind = KINDS[words[word] & 0xff];
  const choice = (words[word] >>> 8) & 0xff;
  const tree = words[word] >>> 16;
  const node = words[word + 1];
  const subject = words[word + 2];
  const place = words[word + 3];
  const value = doubles[(address >>> 3) + 2];
  const against = doubles[(address >>> 3) + 3];
  const reach = doubles[(address >>> 3) + 4];
  switch (kind) {
    case "descend":
      return { kind, node, tree, side: SIDES[choice], value, against };
    case "visit":
      return { kind, node, tree, bound: value, radius: against, reach };
    case "examine": {
      const rank = place | 0;
      return { kind, node, tree, id: subject, distance: value, rank, radius: against, reach };
    }
    case "prune": {
      const reason = PRUNE_REASONS[choice];
      return { kind, node, tree, bound: value, radius: against, reach, size: subject, reason };
    }
    case "split":
    case "leaf":
      return { kind, node, tree, size: subject };
    case "rebuild":
      return { kind, node, tree, size: subject, reason: REBUILD_REASONS[choice] };
    case "replace":
      return { kind, node, tree, id: subject, from: place, side: SIDES[choice] };
    default:
      return { kind, node, tree, id: subject };
  }
}

/** The steps of the last call. This replaces that call's reply. */
export function readSteps<Step extends SearchStep | EditStep>(): Recording<Step> {
  started().core.recording();
  const start = replyAddress(0);
  const steps = new Array<Step>(replyLength(0));
  for (let i = 0; i < steps.length; i++) steps[i] = readStep(start + i * STEP_BYTES) as Step;
  return { steps, truncated: replyNumber(0) === 1 };
}

/** Call after `readSteps`. */
export function readExamined(): number[] {
  return replyIds(1);
}
