export * from "./changes";
export * from "./controls";
export * from "./parse";
export * from "./presets";
export * from "./schema";
