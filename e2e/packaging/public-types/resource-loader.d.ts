import { Diagnostic, ReadableFileSystem } from "@bmad/core";
export declare const resourceKinds: readonly ["agent", "workflow", "task"];
type ResourceKind = (typeof resourceKinds)[number];
export declare const discoveryModes: readonly ["auto", "local", "user", "strict"];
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
interface FetchedRemote {
  remote: string;
  commit?: string;
  root: string;
  diagnostics?: Diagnostic[];
}
interface CatalogOptions {
  fs: ReadableFileSystem;
  project?: string;
  overrides?: string;
  user?: string;
  git?: {
    remotes: readonly string[];
    fetch(remote: string): Promise<FetchedRemote>;
    fs?: ReadableFileSystem;
  };
  builtins?: readonly BuiltinResource[];
  mode?: DiscoveryMode;
  customize?: boolean | "team";
}
interface Catalog {
  resources: Resource[];
  diagnostics: Diagnostic[];
  get(name: string, kind?: ResourceKind): LoadedResource;
  listCompanions(name: string, kind?: ResourceKind): Promise<string[]>;
  readCompanion(name: string, path: string, kind?: ResourceKind): Promise<string>;
}
export declare function loadCatalog(options: CatalogOptions): Promise<Catalog>;
export declare function modeReads(mode: DiscoveryMode, source: SourceKind): boolean;
export type {
  BuiltinResource,
  Catalog,
  CatalogOptions,
  DiscoveryMode,
  FetchedRemote,
  LoadedResource,
  Resource,
  ResourceKind,
  ResourceLocation,
  SourceKind
};
