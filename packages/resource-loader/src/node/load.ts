import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { ReadableFileSystem } from "@bmad/core";
import { type Environment, loadRemote, withoutCredentials } from "@bmad/git";
import { loadCatalog as loadFrom } from "../catalog.js";
import type { BuiltinResource, Catalog, DiscoveryMode } from "../model.js";
import { openDisk } from "./disk.js";
import { remoteCacheFolder, userFolder } from "./folders.js";

export interface NodeCatalogOptions {
  /** The project's root folder. */
  project?: string;
  /** `git+<url>#<branch, tag or commit>`, highest first. */
  remotes?: readonly string[];
  /** The commit to use for each remote. Without one, a remote stays where it was first fetched. */
  pins?: Readonly<Record<string, string>>;
  builtins?: readonly BuiltinResource[];
  mode?: DiscoveryMode;
  /** The project's folder of overrides. The default is `overrides`, and `false` reads none. */
  overrides?: string | false;
  /** The user's folder. The default is `.bmad` in `home`, and `false` reads none. */
  user?: string | false;
  /** Whether the project's BMAD `customize` files are applied. `team` leaves out the personal `*.user.toml`. */
  customize?: boolean | "team";
  /** Where the project and the user's folder are, if not on the disk. Remotes always are. */
  fs?: ReadableFileSystem;
  home?: string;
  env?: Environment;
}

export function localFolders(options: NodeCatalogOptions): { project?: string; overrides?: string; user?: string } {
  const { home = homedir(), user = userFolder(home), overrides = "overrides" } = options;
  const project = options.project === undefined ? undefined : resolve(options.project);
  return {
    project,
    overrides: project === undefined || overrides === false ? undefined : join(project, overrides),
    user: user === false ? undefined : resolve(user),
  };
}

/** Scans the project, the user's `~/.bmad` and git remotes, which are fetched on first use. */
export function loadCatalog(options: NodeCatalogOptions = {}): Promise<Catalog> {
  const { remotes = [], pins = {}, builtins, mode, home = homedir(), env = process.env } = options;
  const cacheFolder = remoteCacheFolder(home, env);
  const disk = openDisk();
  return loadFrom({
    fs: options.fs ?? disk,
    ...localFolders(options),
    git: {
      remotes,
      fs: disk,
      fetch: (remote) => loadRemote(remote, { cacheFolder, env, pin: pins[withoutCredentials(remote)] }),
    },
    builtins,
    mode,
    customize: options.customize,
  });
}
