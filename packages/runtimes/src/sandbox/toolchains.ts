import { readdir, readlink, realpath } from "node:fs/promises";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { anyHolds } from "../permissions.js";
import type { Environment } from "../types.js";
import { PATH_VARIABLES, SYSTEM, TOOLCHAINS } from "./needs.js";

const MAX_LINKS = 8;

/** What must be readable for the programs on PATH to run. None of it holds one of `secluded`. */
export async function findToolchains(env: Environment, home: string, secluded: readonly string[]): Promise<string[]> {
  const isOurs = (path: string): boolean => isAbsolute(path) && !anyHolds(SYSTEM, path);
  const onPath = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const targets = await Promise.all(onPath.map(linkTargetsIn));
  const paths = [
    ...onPath.flatMap(withLibraries),
    ...targets.flat().filter(isOurs).flatMap(installationOf),
    ...TOOLCHAINS.map((name) => join(home, name)),
    ...PATH_VARIABLES.flatMap((name) => env[name] ?? []),
  ];
  return [...new Set(paths)].filter((path) => isOurs(path) && !secluded.some((each) => anyHolds([path], each)));
}

/** Not the whole prefix: `~/.cargo` and `~/.local` hold keys beside their `bin`. */
function withLibraries(folder: string): string[] {
  const siblings = /^s?bin$/.test(basename(folder)) ? ["lib", "lib64", "libexec", "include"] : [];
  return [folder, ...siblings.map((name) => join(dirname(folder), name))];
}

function installationOf(program: string): string[] {
  const [packages] = /^.*?\/node_modules(?=\/)/.exec(program) ?? [];
  if (packages) return [packages];
  return basename(dirname(program)) === "bin" ? withLibraries(dirname(program)) : [program];
}

/** A folder on PATH may be missing or closed to us, and a link in it may lead nowhere. */
async function linkTargetsIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const real = await realpath(folder).catch(() => folder);
  const links = entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => join(real, name));
  return (await Promise.all(links.map((link) => follow(link, MAX_LINKS)))).flat();
}

async function follow(link: string, hops: number): Promise<string[]> {
  const target = hops > 0 && (await readlink(link).catch(() => undefined));
  if (!target) return [];
  const path = resolve(dirname(link), target);
  return [path, ...(await follow(path, hops - 1))];
}
