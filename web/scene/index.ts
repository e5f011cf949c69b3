export * from "./changes";
export * from "./columns";
export * from "./controls";
export * from "./parse";
export * from "./presets";
export * from "./schema";
