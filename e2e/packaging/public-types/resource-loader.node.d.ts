import { Diagnostic, ReadableFileSystem } from "@bmad/core";
import { Environment } from "@bmad/git";
declare const resourceKinds: readonly ["agent", "workflow", "task"];
type ResourceKind = (typeof resourceKinds)[number];
declare const discoveryModes: readonly ["auto", "local", "user", "strict"];
type DiscoveryMode = (typeof discoveryModes)[number];
type SourceKind = "override" | "project" | "user" | "git" | "builtin";
interface ResourceLocation {
  source: SourceKind;
  path: string;
  remote?: string;
  commit?: string;
}
interface Resource extends ResourceLocation {
  kind: ResourceKind;
  module: string;
  name: string;
  description: string;
  shadows: ResourceLocation[];
}
interface LoadedResource extends Resource {
  content: string;
}
interface BuiltinResource {
  kind: ResourceKind;
  module: string;
  name: string;
  content: string;
}
interface Catalog {
  resources: Resource[];
  diagnostics: Diagnostic[];
  get(name: string, kind?: ResourceKind): LoadedResource;
  listCompanions(name: string, kind?: ResourceKind): Promise<string[]>;
  readCompanion(name: string, path: string, kind?: ResourceKind): Promise<string>;
}
interface ResourceChange {
  change: "added" | "changed" | "removed";
  resource: Resource;
}
export declare function remoteCacheFolder(home: string, env: Environment): string;
interface NodeCatalogOptions {
  project?: string;
  remotes?: readonly string[];
  pins?: Readonly<Record<string, string>>;
  builtins?: readonly BuiltinResource[];
  mode?: DiscoveryMode;
  overrides?: string | false;
  user?: string | false;
  customize?: boolean | "team";
  fs?: ReadableFileSystem;
  home?: string;
  env?: Environment;
}
export declare function loadCatalog(options?: NodeCatalogOptions): Promise<Catalog>;
interface WatchCatalogOptions extends Omit<NodeCatalogOptions, "fs"> {
  onChange: (catalog: Catalog, changes: ResourceChange[]) => void;
  onError?: (error: unknown) => void;
}
interface CatalogWatcher {
  readonly catalog: Catalog;
  close(): Promise<void>;
}
export declare function watchCatalog({ onChange, onError, ...options }: WatchCatalogOptions): Promise<CatalogWatcher>;
export type {
  Catalog,
  CatalogWatcher,
  LoadedResource,
  NodeCatalogOptions,
  Resource,
  ResourceChange,
  WatchCatalogOptions
};
