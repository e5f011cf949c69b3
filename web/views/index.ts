export * from "../platform/picture";
export type { Layer } from "./layer";
export { appendKnob } from "./marks";
export type { SpaceHandlers } from "./space-input";
export { SpaceView } from "./space-view";
export { viewStyles } from "./styles";
export { type TreeHandlers, TreeView } from "./tree-view";
export { shapePath, toData, toPixels, type Viewport } from "./viewport";
