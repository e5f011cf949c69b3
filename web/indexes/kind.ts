import type { EditStep, Index, IndexOptions, Metric, Recording, SearchStep } from "puffin-trees";
import type {
  Backdrop,
  Ball,
  Cell,
  Mark,
  Overlay,
  Sight,
  Spot,
  TreePicture,
} from "../platform/picture";
import type { IndexSettings } from "../scene/schema";
import type { Field } from "./fields";
import type { EditMoment, Moment, SearchMoment } from "./moment";
import type { Plane } from "./plane";
import type { Part } from "./recording";
import type { Landmark, SourcePath } from "./sources";

/** An index at one time, and how to find a step's node in it. */
export interface Snapshot<P extends Part = Part> {
  parts: P[];
  /** The node's number in its part, or -1 if it is not there. */
  nodeOf(step: { tree: number; node: number }): number;
}

/** What a snapshot is taken with. */
export interface Viewpoint {
  metric?: Metric;
  plane: Plane;
  /** The points by row, one after another. */
  coordinates: Float64Array;
  /** The row that an id stands for. */
  rowOf(id: number): number;
}

/** How the settings of one kind of index turn into calls to the library. */
export interface Workings<P extends Part = Part> {
  library: {
    build(points: Float64Array, options: IndexOptions): Index;
    traceBuild(points: Float64Array, options: IndexOptions): Recording<EditStep> & { index: Index };
  };
  /** Its own options for a build of this many rows. */
  buildOptions(settings: IndexSettings, rows: number): object;
  /** Whether the rows go in one at a time. */
  isBuiltByInsertion?(settings: IndexSettings): boolean;
  /** How many times over it holds each point, if more than once. */
  copies?(settings: IndexSettings): number;
  /** Its own options for a query. */
  queryOptions(settings: IndexSettings): { alpha?: number; defeatist?: boolean };
  /** Whether a query with these settings is sure to find the true neighbours. */
  isExact(settings: IndexSettings): boolean;
  /** The options that make a query exact, if it is not so by default. */
  exactOptions?: object;
  /** Whether a point is moved by going back to when it arrived, so that it keeps its node. */
  replaysMoves?: boolean;
  /** Left out where the index keeps its own balance. It is recorded if given `maxSteps`. */
  rebalance?(index: Index, maxSteps?: number): Recording<EditStep> | undefined;
  snapshot(index: Index, viewpoint: Viewpoint): Snapshot<P>;
}

/** All that the front end knows of one kind of index, whose parts are `P`. */
export interface Kind<P extends Part = Part> extends Workings<P> {
  title: string;
  /** The controls for the settings that it reads. */
  fields(settings: IndexSettings, rows: number): Field[];
  /** Those settings in words, always in one order, to tell two of the kind apart. */
  phrases(settings: IndexSettings): string[];
  diagram: Diagram<P>;
  search: SearchAccount<P>;
  edit: EditAccount<P>;
}

/** How the feature space is looked at. */
export interface Lens {
  sight: Sight;
  ball: Ball;
}

/** What the reader is pointing at. It is no part of a scene. */
export interface Attention {
  row?: number | null;
  node?: number | null;
  at?: Spot | null;
  selected?: number | null;
}

/** The room in the pane beside the feature space. */
export interface Capacity {
  leaves: number;
  levels: number;
}

/** The index's own share of the pictures. The query, its circle and its neighbours are drawn for it. */
export interface Diagram<P extends Part = Part> {
  /** Whether a search shades what it visits and prunes. */
  hasCells: boolean;
  /** What the picture of this part cannot show truly. */
  caution?(part: P): string | false;
  /** The nodes that lead to whatever has the reader's attention. */
  litNodes(moment: Moment<P>, lens: Lens, attention: Attention): number[];
  /** How deep the backdrop goes, where that changes with the step of a search. */
  level?(moment: Moment<P>): number;
  /** What holds still through a search: cuts, boxes, balls. */
  backdrop(moment: Moment<P>, lens: Lens): Backdrop;
  /** What changes with the step, and with the lit nodes. */
  shapes(moment: Moment<P>, lens: Lens, lit: number[]): { cells: Cell[]; overlays: Overlay[] };
  /** The points that it rings, and those that the step of an edit is about. */
  points(moment: Moment<P>, attention: Attention): { marks: Mark[]; involved: number[] | null };
  /** Where a bound was measured to, if the plane is the whole space. Without it, a bound is a circle. */
  boundEnd?(
    moment: SearchMoment<P>,
    lens: Lens,
    step: { node: number; bound: number },
    query: Spot,
  ): Spot | null;
  /** The pane beside the feature space, opened round a node that the reader picked, or -1. */
  structure(moment: Moment<P>, capacity: Capacity, lit: number[], opened: number): StructurePicture;
}

/** `nodeOf` gives the node that each key stands for. */
export type StructurePicture = Omit<TreePicture, "title"> & { nodeOf: Map<number, number> };

/** A line of pseudo-code, and the beats that light it. */
export type Line<Beat = string> = [text: string, ...beats: Beat[]];
export type Told<Beat = string> = [beat: Beat, sentence: string];

/** A beat is one thing that a search does. It ties a sentence to a line of pseudo-code and of C++. */
export interface SearchAccount<P extends Part = Part, Beat extends string = string> {
  tell(moment: SearchMoment<P>, step: SearchStep): Told<Beat>;
  /** The positions, from 1, of the steps that are verdicts on a node. */
  questions?(steps: SearchStep[], parts: P[]): number[];
  /** The nodes that these steps, all in one part, have put by for later. The newest is first. */
  waiting?(steps: SearchStep[], part: P): number[];
  /** Whether the steps show that no point that went unmeasured lies within this radius. */
  proves?(steps: SearchStep[], parts: P[], radius: number): boolean;
  pseudoCode(moment: SearchMoment<P>): Line<Beat>[];
  source: { path: SourcePath; lines: Record<Beat, Landmark> };
  /** Whether playback hurries past no point that is measured. */
  dwellsOnPoints?: boolean;
}

/** A build, an insert, a removal or a rebalance. Its beats are the kinds of its steps. */
export interface EditAccount<P extends Part = Part> {
  tell(moment: EditMoment<P>): string;
  pseudoCode(moment: EditMoment<P>): Line[];
  explainPlace?(moment: Moment<P>, row: number): string;
  explainRebalance?(moment: Moment<P>): string;
}
