export type { ResourceChange } from "../diff.js";
export type { Catalog, LoadedResource, Resource } from "../model.js";
export { remoteCacheFolder } from "./folders.js";
export { loadCatalog, type NodeCatalogOptions } from "./load.js";
export { type CatalogWatcher, type WatchCatalogOptions, watchCatalog } from "./watch.js";
