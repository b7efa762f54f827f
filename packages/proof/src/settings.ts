import type { ChangedFile } from "./model.js";

const RUNNER_KEYS = ["jest", "mocha", "ava", "tap"];
const PYTEST_SECTION = /^\[(tool[.:])?pytest\b.*\n(?:(?!\[).*\n?)*/gm;

type Manifest = Record<string, unknown> & { scripts?: Record<string, string> };

/**
 * A manifest with its new dependencies and its old test settings, so that old tests can run as they did on the new code.
 * `undefined` if the change leaves those settings alone.
 */
export function withOldSettings({ path, before, after }: ChangedFile): string | undefined {
  if (before === undefined || after === undefined) return undefined;
  if (/(^|\/)package\.json$/.test(path)) return packageWithOldSettings(before, after);
  return withOldSections(PYTEST_SECTION, before, after);
}

/** `after`, with the sections of a TOML or INI file that `pattern` matches as `before` has them. `undefined` if alike. */
export function withOldSections(pattern: RegExp, before: string, after: string): string | undefined {
  const sections = (text: string): string => (text.replaceAll("\r", "").match(pattern) ?? []).join("").trim();
  if (sections(before) === sections(after)) return undefined;
  return `${after.replaceAll("\r", "").replace(pattern, "")}\n${sections(before)}\n`;
}

function packageWithOldSettings(before: string, after: string): string | undefined {
  const [old, now] = [parseManifest(before), parseManifest(after)];
  const isOfTests = ([name]: [string, unknown]): boolean => /test|unit|spec/.test(name);
  const oldScripts = Object.entries(old.scripts ?? {}).filter(isOfTests);
  const scripts = { ...now.scripts, pretest: undefined, posttest: undefined, ...Object.fromEntries(oldScripts) };
  const runners = Object.fromEntries(RUNNER_KEYS.map((key) => [key, old[key]]));
  const differs = (restored: object, present: Record<string, unknown> = {}): boolean =>
    Object.entries(restored).some(([key, value]) => JSON.stringify(value) !== JSON.stringify(present[key]));
  if (!differs(scripts, now.scripts) && !differs(runners, now)) return undefined;
  return JSON.stringify({ ...now, ...runners, scripts }, null, 2);
}

/** A `package.json` that does not parse counts as empty, since the command that reads it will report that. */
export function parseManifest(text = ""): Manifest {
  try {
    return { ...(JSON.parse(text.trimStart()) as Manifest) };
  } catch {
    return {};
  }
}
