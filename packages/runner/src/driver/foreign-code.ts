// Tests can pass in our checkout while they run another copy of the code: one that is installed, or the user's own.
// In any language, they then still pass once the code that they import is turned into nonsense.

import { posix } from "node:path";
import { BmadError, isInside, listSome } from "@bmad/core";
import { classifyFile } from "@bmad/proof";
import type { CommandRequest } from "../executor/jobs.js";
import { readFiles } from "../executor/trees.js";
import { wordsOf } from "../gates/test-changes.js";
import { type Context, type JobScope, runCommand } from "./context.js";

const MAX_FILES = 500;
const NONSENSE = ")]} this file was broken on purpose, to see whether the tests notice {[(\n";
const NOT_SOURCE = /\.(json|ya?ml|toml|ini|cfg|lock|xml|csv|html?|css|snap|pyi|d\.[cm]?ts)$|(^|\/)[^./]*$/;
const IMPORT =
  /^(?!\s*import type\b).*\b(import|require|require_relative|require_once|use|using|include|source|from|load)\b.*$|^\s*\.\s+\S+\s*$/gm;
/** Such a file goes by its folder's name. */
const ENTRY = /^(__init__|index|mod|lib|main)$/;

export async function refuseForeignCode(
  context: Context,
  scope: JobScope,
  tests: CommandRequest,
  code: readonly string[],
): Promise<void> {
  const { repo, onNotice } = context;
  const files = code.filter((path) => !NOT_SOURCE.test(path));
  const testFiles = files.filter((path) => classifyFile(path) === "test").slice(0, MAX_FILES);
  const sources = files.filter((path) => !classifyFile(path).startsWith("test"));
  if (sources.length === 0) return;
  const scripts = wordsOf(tests.command).filter((word) => code.includes(word));
  const texts = await readFiles(repo, tests.commit, [...testFiles, ...scripts]);
  const imported = importedBy(
    testFiles.map((path) => texts[path] ?? ""),
    sources,
  ).slice(0, MAX_FILES);
  const namesCheckout = [tests.command, ...scripts.map((path) => texts[path] ?? "")].some((text) =>
    wordsOf(text).some((word) => isInside(word, repo.git.cwd)),
  );
  const suspects = imported.length === 0 && namesCheckout ? sources.slice(0, MAX_FILES) : imported;
  if (suspects.length === 0) return;

  const passesWithout = async (paths: string[]): Promise<boolean> => {
    const overlay = { files: paths.map((path) => ({ path, text: NONSENSE })) };
    return (await runCommand(context, scope, { ...tests, overlay })).failure === undefined;
  };
  if (!(await passesWithout(suspects))) return;
  const seen = `\`${tests.command}\` still passes in a fresh checkout once ${listSome(suspects, 3)} there ${suspects.length === 1 ? "is" : "are"} broken`;
  if (!namesCheckout && (await passesWithout([...suspects, ...testFiles]))) {
    return onNotice?.(`${seen}, and the test files too. It will not notice what a story breaks in them.`);
  }
  throw new BmadError("tests-run-other-code", `The tests do not run this worktree's code: ${seen}.`, {
    hint: "They use another copy, such as one that is installed or your own checkout. Have `run.setup` install the project in each worktree, or have `run.test` point at the worktree, as `PYTHONPATH=src pytest` does.",
    kind: "usage",
  });
}

/** Those of `sources` whose name, or whose package's, stands in an import of one of the tests. */
function importedBy(tests: readonly string[], sources: readonly string[]): string[] {
  const lines = tests.flatMap((text) => text.match(IMPORT) ?? []);
  const names = new Set(lines.flatMap((line) => line.replace(/node:\S+/g, "").split(/[^\p{L}\p{N}_-]+/u)));
  return sources.filter((path) => {
    const { dir, name } = posix.parse(path);
    const folders = dir.split("/").filter((folder) => !/^(src|lib|)$/.test(folder));
    return names.has(name) || (ENTRY.test(name) && names.has(folders.at(-1) ?? "src"));
  });
}
