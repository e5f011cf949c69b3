export * from "./addresses";
export * from "./download";
export * from "./library";
export * from "./messages";
export * from "./presence";
export * from "./storage";
export * from "./worker";
