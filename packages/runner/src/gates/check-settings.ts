// A change's code under the base's settings for checks: its scripts, its rules, its ignore files and its exemptions.

import { classifyFile, commandWords, parseManifest, withOldSections } from "@bmad/proof";
import type { Overlay } from "./command.js";
import type { Results, TaskChange } from "./gate.js";
import { type PendingJobs, readBothSides } from "./gate.js";
import { editsOf } from "./patch.js";
import { programFiles } from "./protection.js";

const SUPPRESSION =
  /@ts-(nocheck|ignore|expect-error)|\b(eslint|oxlint|stylelint|markdownlint)-disable[\w-]*|\b(biome|prettier|deno-lint|oxfmt)-ignore[\w-]*|\beslint(?= [\w@/-]+: *["']?(off|0))|\bnoqa\b|\b(type|pyright|mypy): *ignore[\w-]*|\b(pylint|rubocop): *disable|\bfmt: *(off|skip)|\bnolint\b|@phpstan-ignore[\w-]*/g;
/** Attributes are code, so they are removed whole, and not merely disabled as comments are. */
const SUPPRESSING_ATTRIBUTE = /#!?\[(allow|expect)\(.*?\)\]|@SuppressWarnings\(.*?\)/g;
/** The settings of a checker that the classifier has not heard of. */
const OTHER_SETTINGS =
  /(^|\/)(\.(?!git|docker|npm)[\w-]*ignore|\.[\w-]*lint[\w.-]*|[\w-]*lint[\w-]*\.(config\.\w+|json|ya?ml|toml))$/;
const PACKAGE_KEYS = ["eslintConfig", "eslintIgnore", "prettier", "stylelint", "xo", "standard"];
const SECTION =
  /^\[+((tool[.:])?(ruff|mypy|pylint|pyright|black|isort|flake8)|(workspace\.)?lints)\b.*\n(?:(?!\[).*\n?)*/gm;

/** `paths` are the files whose settings are taken back, and `overlay` does that. */
export interface BaseSettings {
  paths: string[];
  overlay: Overlay;
}

export function baseSettings(change: TaskChange, results: Results): BaseSettings | PendingJobs {
  const { files, patch, base, settings } = change;
  const edits = editsOf(patch);
  const suppressing = new Map(
    files.flatMap(({ path, fullPath }) => {
      const { added = [], removed = [] } = edits.get(fullPath) ?? {};
      const old = new Set(removed.map((line) => line.trim()));
      const lines = added.filter((line) => withoutSuppressions(line) !== line && !old.has(line.trim()));
      return lines.length > 0 && classifyFile(path) !== "document" ? [[path, new Set(lines)]] : [];
    }),
  );
  const manifests = files.flatMap(({ path, change: kind }) =>
    kind === "modified" && classifyFile(path) === "manifest" ? path : [],
  );
  if (files.length === 0) return { paths: [], overlay: {} };
  const texts = readBothSides(change, results, "settings", [...manifests, "package.json", ...suppressing.keys()]);
  if ("needs" in texts) return texts;
  const { before, after } = texts;

  const commands = Object.values(settings.checks ?? {});
  const called = Object.entries(parseManifest(before["package.json"]).scripts ?? {}).flatMap(([name, script]) =>
    commands.some((command) => commandWords(command).includes(name)) ? script : [],
  );
  const scripts = programFiles([...commands, ...called]);
  const usesTaskRunner = [...commands, ...called].some((command) => /\b(make|just|task|rake) /.test(command));
  const whole = files
    .map(({ path }) => path)
    .filter((path) => {
      const kind = classifyFile(path);
      if (kind === "task-runner") return usesTaskRunner && !path.startsWith(".");
      return kind === "check-settings" || scripts.includes(path) || OTHER_SETTINGS.test(path);
    });
  const rewritten = [
    ...manifests.flatMap((path) => {
      const text = withOldSettings(path, before[path] ?? "", after[path] ?? "");
      return text === undefined ? [] : { path, text };
    }),
    ...[...suppressing].flatMap(([path, lines]) => {
      const text = after[path]?.replace(/^.*$/gm, (line) =>
        lines.has(line) || lines.has(`${line}\r`) ? withoutSuppressions(line) : line,
      );
      return text === undefined || whole.includes(path) || manifests.includes(path) ? [] : { path, text };
    }),
  ];
  return {
    paths: [...whole, ...rewritten.map(({ path }) => path)],
    overlay: { take: [{ from: base, paths: whole }], files: rewritten },
  };
}

function withoutSuppressions(line: string): string {
  return line.replace(SUPPRESSION, "note").replace(SUPPRESSING_ATTRIBUTE, "");
}

/** A manifest with its new dependencies and its old settings. `undefined` if the change leaves those alone. */
function withOldSettings(path: string, before: string, after: string): string | undefined {
  if (!/(^|\/)package\.json$/.test(path)) return withOldSections(SECTION, before, after);
  const [old, now] = [parseManifest(before), parseManifest(after)];
  // Proof deals with the test scripts, and `dev` and `start` are not checks.
  const kept = Object.entries(old.scripts ?? {}).filter(([name]) => !/^(test|dev|start)\b/.test(name));
  const restored = {
    ...now,
    ...Object.fromEntries(PACKAGE_KEYS.map((key) => [key, old[key]])),
    scripts: (now.scripts ?? old.scripts) && { ...now.scripts, ...Object.fromEntries(kept) },
  };
  if (JSON.stringify(restored) === JSON.stringify(now)) return undefined;
  // A formatter may check this file too.
  return `${JSON.stringify(restored, null, /^[ \t]+/m.exec(after)?.[0] ?? 2)}\n`;
}
