export { remoteCacheFolder } from "./folders.js";
export { loadCatalog, type NodeCatalogOptions } from "./load.js";
export { type CatalogWatcher, type WatchOptions, watchCatalog } from "./watch.js";
