import { readdir, readlink, realpath, stat } from "node:fs/promises";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { anyHolds } from "../permissions.js";
import type { Environment } from "../types.js";
import { within, words } from "../words.js";
import { BROWSER_CACHES, PATH_VARIABLES, SYSTEM, TOOLCHAINS } from "./defaults.js";

/** Files and folders to show, and those among them to hide. */
export interface Installed {
  read: string[];
  secrets: string[];
}

const MAX_LINKS = 8;
const SECRET_NAME = /^\.env|^\.(?:npmrc|netrc|ssh|aws)$|credential|secret|token|^id_|\.(?:pem|key)$/i;
const PERSONAL_FOLDERS = words("Desktop Documents Downloads");

/** What must be readable for the programs on PATH to run. None of it holds `home` or one of `secluded`. */
export async function findToolchains(env: Environment, home: string, secluded: readonly string[]): Promise<Installed> {
  const onPath = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const targets = (await Promise.all(onPath.map(linkTargetsIn))).flat().filter(isHiddenByDefault);
  const browsers = await Promise.all(BROWSER_CACHES.map((name) => entriesOf(join(home, name))));
  return show(secluded, home, [
    ...onPath.flatMap((folder) => installationAround(folder, home, secluded)),
    ...targets.flatMap((program) => installationOf(program, home, secluded) ?? program),
    ...TOOLCHAINS.map((name) => join(home, name)),
    ...PATH_VARIABLES.flatMap((name) => env[name] ?? []),
    // One by one, so that a set-up can install another beside them.
    ...browsers.flat().filter((path) => !basename(path).startsWith(".")),
  ]);
}

/** The files among a command's words, such as the script in `[sh, /opt/agent/run.sh]`, with what lies beside them. */
export async function findScripts(
  paths: readonly string[],
  home: string,
  secluded: readonly string[],
): Promise<Installed> {
  const absolute = paths.filter((path) => isAbsolute(path));
  const stats = await Promise.all(absolute.map((path) => stat(path).catch(() => undefined)));
  const files = absolute.filter((_, index) => stats[index]?.isFile());
  const around = files.flatMap(
    (file) => installationOf(file, home, secluded) ?? (isPersonal(dirname(file), home) ? [] : dirname(file)),
  );
  const { read, secrets } = await show(secluded, home, around);
  return { read: [...read, ...files], secrets: secrets.filter((path) => !files.includes(path)) };
}

async function show(secluded: readonly string[], home: string, paths: readonly string[]): Promise<Installed> {
  const read = [...new Set(paths)].filter((path) => isHiddenByDefault(path) && !holdsAny(path, [home, ...secluded]));
  // A package may well be called "jsonwebtoken", and a program "git-credential-store".
  const mixed = read.filter(
    (path) => !/^(?:node_modules|\.?s?bin|shims|lib.*|include|share|certs)$/.test(basename(path)),
  );
  const entries = (await Promise.all(mixed.map(entriesOf))).flat();
  return { read, secrets: entries.filter((path) => SECRET_NAME.test(basename(path)) && !read.includes(path)) };
}

function isHiddenByDefault(path: string): boolean {
  return isAbsolute(path) && !anyHolds(SYSTEM, path);
}

function holdsAny(folder: string, paths: readonly string[]): boolean {
  return paths.some((path) => anyHolds([folder], path));
}

/** Such as `~/.cargo`, `~/.docker` and `~/Documents`, which hold keys and private files beside any program. */
function isPersonal(folder: string, home: string): boolean {
  const name = relative(home, folder);
  return /^(?:\.[^./][^/]*|\.config\/[^/]+|\.local\/share)$/.test(name) || PERSONAL_FOLDERS.includes(name);
}

/** A toolchain's files lie beside its `bin`. Where much else does too, only those with the usual names are shown. */
function installationAround(folder: string, home: string, secluded: readonly string[]): string[] {
  if (!/^s?bin$/.test(basename(folder))) return [folder];
  const prefix = dirname(folder);
  if (!isPersonal(prefix, home) && !holdsAny(prefix, [home, ...secluded])) return [prefix];
  const share = prefix === join(home, ".local") ? "" : "share";
  return [folder, ...within(prefix, `lib lib64 libexec include pyvenv.cfg ${share}`)];
}

function installationOf(program: string, home: string, secluded: readonly string[]): string[] | undefined {
  const [packages] = /^.*?\/node_modules(?=\/)/.exec(program) ?? [];
  if (packages) return [packages];
  return basename(dirname(program)) === "bin" ? installationAround(dirname(program), home, secluded) : undefined;
}

async function entriesOf(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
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
