// The parts of a project: the folders that are each set up and tested by themselves.
import type { Folder } from "./ecosystems/ecosystem.js";
import { lockfileIn } from "./ecosystems/node.js";
import { isBelow, type Package } from "./packages.js";
import type { Reporting } from "./reporting/destination.js";
import { pathIn } from "./walk.js";
import type { CiJob } from "./workflows.js";

/** Deep enough for `services/billing/tests/`, and shallow enough to be quick in any repository. */
export const COMMAND_DEPTH = 3;

export interface Part extends Package {
  /** The packages that its set-up installs too. */
  members: Package[];
}

export interface Suite {
  folder: string;
  command: string;
  reporting?: Reporting | undefined;
}

/** What is known of a project, for finding its commands. */
export interface Survey {
  root: Folder;
  open: (path: string) => Folder;
  parts: Part[];
  ci: CiJob[];
}

export function folderOf({ path }: Package): string {
  return path || ".";
}

export async function manifestOf(root: Folder, { path, manifest }: Package): Promise<unknown> {
  return JSON.parse(await root.read(pathIn(path, manifest)));
}

/** Each CI job's commands in the package's folder. */
export function ciCommands(ci: readonly CiJob[], each: Package): string[][] {
  return ci.map(({ steps }) => steps.filter(({ folder }) => folder === folderOf(each)).map(({ command }) => command));
}

export function partsOf(found: readonly Package[], open: (path: string) => Folder): Part[] {
  const packages = found.filter(({ path }) => path.split("/").length <= COMMAND_DEPTH);
  const isMember = (outer: Package, inner: Package): boolean => {
    if (outer.ecosystem !== inner.ecosystem || !isBelow(inner.path, outer.path)) return false;
    if (outer.ecosystem === "node") return outer.workspace === true && !lockfileIn(open(inner.path).names);
    // Go's tests stop at a nested module.
    return outer.workspace === true || (outer.test !== undefined && outer.ecosystem !== "go");
  };
  return packages
    .filter((inner) => !packages.some((outer) => isMember(outer, inner)))
    .map((outer) => ({ ...outer, members: packages.filter((inner) => isMember(outer, inner)) }));
}
