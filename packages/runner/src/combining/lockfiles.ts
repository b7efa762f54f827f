import type { TextConflict } from "@bmad/git";
import { readData } from "./data.js";

const NPM = "npm install --package-lock-only --ignore-scripts --no-audit --no-fund";

/** Each keeps the versions that are already locked, and runs no install script where the tool can be told so. */
const COMMANDS = new Map([
  ["package-lock.json", NPM],
  ["npm-shrinkwrap.json", NPM],
  ["pnpm-lock.yaml", "pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts"],
  [
    "yarn.lock",
    'case "$(yarn --version)" in 1.*) yarn install --ignore-scripts --non-interactive ;; ' +
      "*) YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode=update-lockfile ;; esac",
  ],
  ["Cargo.lock", "cargo update --workspace"],
  ["go.sum", "go mod tidy"],
  ["uv.lock", "uv lock"],
  ["poetry.lock", 'case "$(poetry --version)" in *"version 1."*) poetry lock --no-update ;; *) poetry lock ;; esac'],
  ["Gemfile.lock", "bundle lock"],
  ["composer.lock", "composer update --minimal-changes --no-install --no-scripts --no-interaction"],
]);

/** The shell command that writes a lockfile again. Run it in the lockfile's folder, on one side's copy. */
export function lockfileCommand(path: string): string | undefined {
  return COMMANDS.get(path.slice(path.lastIndexOf("/") + 1));
}

/** By package, the versions that a lockfile holds. */
type Versions = Map<string, Set<string>>;

/** How each format that is not plain data writes a package and its version. */
const PINS: [RegExp, RegExp][] = [
  [/yarn\.lock$/, /^"?(@?[^@\s"]+)@.*:\r?\n +version:? "?([^"\s]+)/gm],
  [/pnpm-lock\.yaml$/, /^ {2}['"]?\/?(@?[^@\s'"]+)@(\d[^(:'"\s]*)/gm],
  [/Gemfile\.lock$/, /^ {4}(\S+) \((\S+)\)/gm],
];

/**
 * The packages that one side moved to another version, as `name@version`. A tool writes a lockfile from the manifests
 * and one side's copy, so nothing else keeps these.
 */
export function upgradesOf({ path, base = "" }: TextConflict, side: string): string[] {
  const [before, after] = [versionsIn(path, base), versionsIn(path, side)];
  return [...after].flatMap(([name, versions]) => {
    const old = [...(before.get(name) ?? [])];
    if (old.every((version) => versions.has(version))) return [];
    return [...versions].flatMap((version) => (old.includes(version) ? [] : `${name}@${version}`));
  });
}

/** The upgrades of either side that `written` has undone. A package that is no longer needed is not among them. */
export function lostUpgrades(sides: TextConflict, written: string): string[] {
  const kept = versionsIn(sides.path, written);
  return [...upgradesOf(sides, sides.ours), ...upgradesOf(sides, sides.theirs)].filter((upgrade) => {
    const at = upgrade.indexOf("@", 1);
    return kept.get(upgrade.slice(0, at))?.has(upgrade.slice(at + 1)) === false;
  });
}

function versionsIn(path: string, text: string): Versions {
  const [, pin] = PINS.find(([pattern]) => pattern.test(path)) ?? [];
  const pins = pin
    ? [...text.matchAll(pin)].map(([, name = "", version = ""]): [string, string] => [name, version])
    : pinsIn(readData(path.replace(/composer\.lock$/, "composer.json"), text)?.documents, "");
  const versions: Versions = new Map();
  for (const [name, version] of pins) versions.set(name, (versions.get(name) ?? new Set<string>()).add(version));
  return versions;
}

/** Every object with a `version` is a package. Its name is in `name`, or is the key that it has. */
function pinsIn(value: unknown, key: string): [string, string][] {
  if (typeof value !== "object" || value === null) return [];
  const fields = new Map<string, unknown>(Object.entries(value));
  const [name, version] = [fields.get("name") ?? key.replace(/^.*node_modules\//, ""), fields.get("version")];
  const inner = [...fields].flatMap(([each, item]) => pinsIn(item, each));
  if (typeof name !== "string" || typeof version !== "string") return inner;
  // A package that comes from git can move to another commit and keep its version.
  const [commit = ""] = /#\w+(?=")/.exec(JSON.stringify([fields.get("resolved"), fields.get("source")])) ?? [];
  return [[name, version + commit], ...inner];
}
