export * from "./journal/index.js";
export * from "./plan/index.js";
export * from "./studio/index.js";
