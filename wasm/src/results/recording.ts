import {
  OUTPUT,
  PRUNE_REASONS,
  REBUILD_REASONS,
  STEP,
  STEP_BYTES,
  STEP_KINDS,
} from "../../generated/layout";
import { heap, replyAddress, replyIds, replyLength, replyNumber } from "../module/call-memory";
import { started } from "../module/module";
import type { Recording } from "../types/results";
import type { EditStep, SearchStep } from "../types/steps";

const SIDES = ["left", "right"] as const;

function readStep(address: number): SearchStep | EditStep {
  const { bytes, halves, words, doubles } = heap();
  const kind = STEP_KINDS[bytes[address + STEP.kind.offset]];
  const choice = bytes[address + STEP.choice.offset];
  const tree = halves[(address + STEP.tree.offset) >>> 1];
  const node = words[(address + STEP.node.offset) >>> 2];
  const subject = words[(address + STEP.subject.offset) >>> 2];
  const place = words[(address + STEP.place.offset) >>> 2];
  const value = doubles[(address + STEP.value.offset) >>> 3];
  const against = doubles[(address + STEP.against.offset) >>> 3];
  const reach = doubles[(address + STEP.reach.offset) >>> 3];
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
      return {
        kind,
        node,
        tree,
        bound: value,
        radius: against,
        reach,
        size: subject,
        reason,
        beyondCut: place === 1,
      };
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

/** The steps of the last call. */
export function readSteps<Step extends SearchStep | EditStep>(): Recording<Step> {
  started().core.recording();
  const start = replyAddress(OUTPUT.steps);
  const steps = new Array<Step>(replyLength(OUTPUT.steps));
  for (let i = 0; i < steps.length; i++) steps[i] = readStep(start + i * STEP_BYTES) as Step;
  return { steps, truncated: replyNumber() === 1 };
}

/** Call after `readSteps`. */
export function readExamined(): number[] {
  return replyIds(OUTPUT.examined);
}
