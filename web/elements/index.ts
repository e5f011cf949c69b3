// The entry of `puffin-trees/elements` and of `puffin-trees.js`. All that it imports statically
// counts against the script's 200 KB, so each element loads its larger parts on demand.

import { PuffinExercise } from "./exercise/element";
import { PuffinHandIn } from "./exercise/hand-in-element";
import { PuffinExperiment } from "./experiment/element";
import { PuffinExplorer } from "./explorer/element";

const elements: Record<string, CustomElementConstructor> = {
  "puffin-explorer": PuffinExplorer,
  "puffin-experiment": PuffinExperiment,
  "puffin-exercise": PuffinExercise,
  "puffin-hand-in": PuffinHandIn,
};

for (const [name, element] of Object.entries(elements)) {
  if (!customElements.get(name)) customElements.define(name, element);
}
