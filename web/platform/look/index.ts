export * from "./colors";
export * from "./controls";
export * from "./palette";
export * from "./puffin";
export * from "./theme";
