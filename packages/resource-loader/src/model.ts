import type { Diagnostic, ReadableFileSystem } from "@bmad/core";

/** The values of `ResourceKind`. */
export const resourceKinds = ["agent", "workflow", "task"] as const;
export type ResourceKind = (typeof resourceKinds)[number];

/** The values of `DiscoveryMode`. */
export const discoveryModes = ["auto", "local", "user", "strict"] as const;
export type DiscoveryMode = (typeof discoveryModes)[number];

/** Highest first. */
export type SourceKind = "override" | "project" | "user" | "git" | "builtin";

/** Where one copy of a resource is. */
export interface ResourceLocation {
  source: SourceKind;
  /** Absolute, with "/". A built-in has no file, and its path starts with `builtin:`. */
  path: string;
  /** The remote that a `git` copy came from. */
  remote?: string;
  commit?: string;
}

export interface Resource extends ResourceLocation {
  kind: ResourceKind;
  module: string;
  name: string;
  /** Empty if the file gives none. */
  description: string;
  /** The copies in lower sources, highest first. */
  shadows: ResourceLocation[];
}

export interface LoadedResource extends Resource {
  content: string;
}

/** A resource that ships inside the calling program. */
export interface BuiltinResource {
  kind: ResourceKind;
  module: string;
  name: string;
  content: string;
}

export interface FetchedRemote {
  /** The remote as it may be shown, without credentials. */
  remote: string;
  commit?: string;
  /** The folder, on the catalog's file system, that holds the remote's files. */
  root: string;
  diagnostics?: Diagnostic[];
}

export interface CatalogOptions {
  fs: ReadableFileSystem;
  /** The project's root folder. */
  project?: string;
  /** A folder whose `agents/<name>.md` replace the agent of that name in any source. */
  overrides?: string;
  /** The user's own folder of resources, by convention `~/.bmad`. */
  user?: string;
  /** Highest first. A `BmadError` from `fetch` becomes a diagnostic, and the other sources still load. */
  git?: {
    remotes: readonly string[];
    fetch(remote: string): Promise<FetchedRemote>;
    /** Where `fetch` puts them, if not in the catalog's own `fs`. */
    fs?: ReadableFileSystem;
  };
  builtins?: readonly BuiltinResource[];
  /** The default, `auto`, reads every source; `local` reads the project, `user` the user's and `strict` git. */
  mode?: DiscoveryMode;
  /** Whether the project's BMAD `customize` files are applied. `team` leaves out the personal `*.user.toml`. */
  customize?: boolean | "team";
}

/** What the sources held when they were scanned. A `name` is `name` or `module/name`, in any letter case. */
export interface Catalog {
  /** The winning copy of each resource, sorted by kind, module and name. */
  resources: Resource[];
  diagnostics: Diagnostic[];
  /** Throws `resource-not-found`, with suggestions, or `ambiguous-resource`. */
  get(name: string, kind?: ResourceKind): LoadedResource;
  /** The other files of a resource that has a folder to itself, relative to that folder. */
  listCompanions(name: string, kind?: ResourceKind): Promise<string[]>;
  /** Reads a text file relative to the resource's folder. It may be anywhere in the same source, and nowhere else. */
  readCompanion(name: string, path: string, kind?: ResourceKind): Promise<string>;
}
