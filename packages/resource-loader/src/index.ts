export { loadCatalog } from "./catalog.js";
export { diffCatalogs, type ResourceChange } from "./diff.js";
export {
  type Builtin,
  type Catalog,
  type CatalogOptions,
  type DiscoveryMode,
  discoveryModes,
  type FetchedRemote,
  type LoadedResource,
  type Location,
  type Resource,
  type ResourceKind,
  resourceKinds,
  type SourceKind,
} from "./model.js";
export { modeReads } from "./sources.js";
