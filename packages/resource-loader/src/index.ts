export { loadCatalog } from "./catalog.js";
export {
  type BuiltinResource,
  type Catalog,
  type CatalogOptions,
  type DiscoveryMode,
  discoveryModes,
  type FetchedRemote,
  type LoadedResource,
  type Resource,
  type ResourceKind,
  type ResourceLocation,
  resourceKinds,
  type SourceKind,
} from "./model.js";
export { modeReads } from "./sources.js";
