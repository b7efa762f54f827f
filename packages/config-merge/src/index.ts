export { explainConfig, type Setting } from "./explain.js";
export { type Layer, parseLayer } from "./layer.js";
export { type MergedConfig, type MergeOptions, mergeLayers } from "./merge.js";
export type { Origin } from "./origin.js";
export type { KeyPath } from "./tree.js";
