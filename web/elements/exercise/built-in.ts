import { boundTheBalls } from "./be-the-algorithm/balls";
import { placeTheCuts } from "./be-the-algorithm/cuts";
import { routeAnInsert } from "./be-the-algorithm/insert";
import { keepTheBest } from "./be-the-algorithm/keep";
import { nearestThree } from "./be-the-algorithm/nearest";
import { visitingOrder } from "./be-the-algorithm/order";
import { priceAHouse } from "./be-the-algorithm/price";
import { pruneOrVisit, pruneWithAlpha } from "./be-the-algorithm/prune";
import { removeAPuffin } from "./be-the-algorithm/remove";
import { deepestTree } from "./break/deepest";
import { mindTheGap } from "./break/gap";
import { stuffTheKeywords } from "./break/keywords";
import { everyonesNeighbour, outvoteTheNearest, splitTheMetrics } from "./break/neighbors";
import { foolTheDefeatist, lookAtEverything, makeAlphaMiss } from "./break/searches";
import { catalogue, type ExerciseName } from "./catalogue";
import { codeDistanceToBox, codePruneTest } from "./code/boxes";
import { codeBruteForce, codeCosine } from "./code/points";
import { codeSearch } from "./code/search";
import { Dice } from "./model/dice";
import type { Exercise, Task } from "./model/task";
import { untied } from "./model/ties";
import { PRESET_NAMES, type Preset } from "./model/trees";
import { whatAlphaPromises } from "./predict/alpha";
import { similarArticle } from "./predict/article";
import { reachTheBox } from "./predict/box";
import { howTall } from "./predict/height";
import { twoKindsOfK } from "./predict/two-ks";
import { changeTheUnits } from "./predict/units";
import { callTheVote } from "./predict/vote";
import { countTheWork } from "./predict/work";
import { REVISED_EXERCISES, revised } from "./revisions";
import { dropTheNoise, weighTheFeatures } from "./tune/features";
import { chooseK, smoothThePrices } from "./tune/prediction";
import { growAForest, sizeTheLeaves, tuneAlpha } from "./tune/search";

const MAKERS: Record<
  ExerciseName,
  (dice: Dice, preset: Preset | undefined, revision: number) => Task
> = {
  "nearest-three": nearestThree,
  "call-the-vote": callTheVote,
  "outvote-the-nearest": outvoteTheNearest,
  "choose-k": chooseK,
  "code-brute-force": codeBruteForce,
  "change-the-units": changeTheUnits,
  "split-the-metrics": splitTheMetrics,
  "weigh-the-features": weighTheFeatures,
  "price-a-house": priceAHouse,
  "mind-the-gap": mindTheGap,
  "smooth-the-prices": smoothThePrices,
  "route-an-insert": routeAnInsert,
  "how-tall": howTall,
  "deepest-tree": deepestTree,
  "place-the-cuts": placeTheCuts,
  "remove-a-puffin": removeAPuffin,
  "fool-the-defeatist": foolTheDefeatist,
  "reach-the-box": reachTheBox,
  "prune-or-visit": pruneOrVisit,
  "visiting-order": visitingOrder,
  "code-distance-to-box": codeDistanceToBox,
  "code-prune-test": codePruneTest,
  "keep-the-best": keepTheBest,
  "two-kinds-of-k": twoKindsOfK,
  "everyones-neighbour": everyonesNeighbour,
  "size-the-leaves": sizeTheLeaves,
  "code-search": codeSearch,
  "look-at-everything": lookAtEverything,
  "count-the-work": countTheWork,
  "drop-the-noise": dropTheNoise,
  "prune-with-alpha": pruneWithAlpha,
  "what-alpha-promises": whatAlphaPromises,
  "make-alpha-miss": makeAlphaMiss,
  "tune-alpha": tuneAlpha,
  "bound-the-balls": boundTheBalls,
  "grow-a-forest": growAForest,
  "similar-article": similarArticle,
  "stuff-the-keywords": stuffTheKeywords,
  "code-cosine": codeCosine,
};

function presetNamed(name?: string): Preset | undefined {
  const preset = PRESET_NAMES.find((known) => known === name);
  if (name === undefined || preset) return preset;
  throw new RangeError(`"preset" must be one of ${PRESET_NAMES.join(", ")}, not "${name}".`);
}

export function builtInExercise(name: string): Exercise {
  const entry = catalogue.find((known) => known.name === name);
  if (!entry) {
    const names = catalogue.map((known) => known.name).join(", ");
    throw new RangeError(`There is no exercise named "${name}". The names are: ${names}.`);
  }
  const { title, kind } = entry;
  return {
    name,
    title,
    kind,
    ...revised(REVISED_EXERCISES[entry.name], (seed, preset, revision) => {
      const task = MAKERS[entry.name](new Dice(seed), presetNamed(preset), revision);
      return revision === 1 ? untied(task) : task;
    }),
  };
}
