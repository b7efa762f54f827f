import { classifyFile, type FileKind } from "./classify.js";
import { commandWords } from "./command-words.js";
import type { ChangedFile, CodeChange } from "./model.js";
import { withOldSettings } from "./settings.js";
import { languageOf } from "./source/mask.js";

const INLINE_TESTS = /^(#\[cfg\(test\)]\s*mod \w+ *\{|if \(import\.meta\.vitest\))/m;

/** What each changed file is to the tests. */
export interface Roles {
  /** Those that a runner can be given. */
  tests: ChangedFile[];
  /** Fixtures, snapshots and helpers. */
  support: ChangedFile[];
  /** What decides how tests run. */
  settings: ChangedFile[];
  manifests: ChangedFile[];
  documents: ChangedFile[];
  code: ChangedFile[];
}

export function rolesOf({ files, commands }: CodeChange): Roles {
  const words = new Set([commands.test, commands.testFiles ?? ""].flatMap(commandWords));
  if (words.has("make")) words.add("./Makefile");
  const roles: Roles = { tests: [], support: [], settings: [], manifests: [], documents: [], code: [] };
  for (const file of files) roles[roleOf(file, words)].push(file);
  return roles;
}

const ROLES: Record<FileKind, keyof Roles> = {
  test: "tests",
  "test-support": "support",
  "expected-output": "support",
  "test-settings": "settings",
  "check-settings": "manifests",
  "task-runner": "code",
  manifest: "manifests",
  lockfile: "manifests",
  "agent-settings": "documents",
  "swarm-settings": "manifests",
  document: "documents",
  code: "code",
};

function roleOf(file: ChangedFile, words: Set<string>): keyof Roles {
  const { path, after, before } = file;
  const role = ROLES[classifyFile(path, after ?? before ?? "")];
  if (role === "manifests") return withOldSettings(file) === undefined ? role : "settings";
  const isRun = words.has(`./${path}`) || (words.has(path) && /[./]/.test(path));
  return isRun && role === "code" ? "settings" : role;
}

/** Whether a changed file's text is looked at. */
export function needsText(path: string): boolean {
  return classifyFile(path) !== "lockfile" && (languageOf(path) !== undefined || isManifest(path));
}

export function isManifest(path: string): boolean {
  return classifyFile(path) === "manifest";
}

/** A source file's code, and the tests that it ends in, as in Rust. */
export function splitInline(text = ""): { code: string; tests: string } {
  const at = INLINE_TESTS.exec(text)?.index ?? text.length;
  return { code: text.slice(0, at), tests: text.slice(at) };
}
