import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CHECKOUT, run } from "./shell.js";

export interface Package {
  /** From the top of the checkout. */
  folder: string;
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, { types: string; "@bmad/source": string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const CLI = "@bmad/swarm";

/** The libraries that are meant for other tools. */
export const STANDALONE = /\/(config-merge|resource-loader|phase-engine|task-graph|generators|artifact-store)$/;

/** A workspace of their own, which `workers/` tests. */
const WORKERS = /^(apps\/worker|packages\/temporal)\//;

export function readPackages(root: string): Package[] {
  return globSync("{packages,apps}/*/package.json", { cwd: root })
    .filter((file) => !WORKERS.test(file))
    .toSorted()
    .map((file) => ({ ...JSON.parse(readFileSync(join(root, file), "utf8")), folder: dirname(file) }));
}

export const releasable = readPackages(CHECKOUT).filter((manifest) => !manifest.private);
export const libraries = releasable.filter(({ name }) => name !== CLI);

/** Packs what is built, and resolves to each package's tarball by name. */
export async function pack(destination: string): Promise<Record<string, string>> {
  await run(CHECKOUT, ["pnpm", "--recursive", "pack", "--pack-destination", destination]);
  const fileOf = ({ name, version }: Package) => join(destination, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
  return Object.fromEntries(releasable.map((manifest) => [manifest.name, fileOf(manifest)]));
}
