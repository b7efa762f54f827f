// Tests can pass in our checkout while they run another copy of the code: one that is installed, or the user's own.
// In any language, they then still pass once the code that they load is turned into nonsense.
import { posix } from "node:path";
import { BmadError, isInside, listSome } from "@bmad/core";
import { classifyFile, isSourceFile, loadedByName } from "@bmad/proof";
import { loadParser } from "@bmad/syntax";
import type { CommandRequest } from "../executor/jobs.js";
import { readFiles } from "../executor/trees.js";
import { wordsOf } from "../gates/test-changes.js";
import { type Context, type JobScope, runCommand } from "./context.js";

const MAX_FILES = 200;
const NONSENSE = ")]} this file was broken on purpose, to see whether the tests notice {[(\n";
const PACKAGE_NAME = /^\s*\{[^{]*?"name"\s*:\s*"([^"]+)"/;

export async function refuseForeignCode(
  context: Context,
  scope: JobScope,
  tests: CommandRequest,
  code: readonly string[],
): Promise<void> {
  const { repo, onNotice } = context;
  const sources = code.filter((path) => isSourceFile(path) && classifyFile(path) === "code");
  if (sources.length === 0) return;
  const testFiles = code.filter((path) => classifyFile(path) === "test").slice(0, MAX_FILES);
  const manifests = code.filter((path) => posix.basename(path) === "package.json").slice(0, MAX_FILES);
  const scripts = wordsOf(tests.command).filter((word) => code.includes(word));
  const texts = await readFiles(repo, tests.commit, [...testFiles, ...manifests, ...scripts]);
  const packages = new Map(
    manifests.map((path) => [PACKAGE_NAME.exec(texts[path] ?? "")?.[1] ?? "", posix.dirname(path)]),
  );
  const parse = await loadParser(testFiles);
  const loaded = testFiles.map((path) => loadedByName(path, texts[path] ?? "", { paths: sources, packages }, parse));
  const importers = testFiles.filter((_, index) => loaded[index]?.length);
  const namesCheckout = [tests.command, ...scripts.map((path) => texts[path] ?? "")].some((text) =>
    wordsOf(text.replace(/^\s*#.*/gm, "")).some((word) => isInside(word, repo.git.cwd)),
  );
  const suspects = [...new Set(loaded.flat())];
  const broken = suspects.length === 0 && namesCheckout ? [...sources.slice(0, MAX_FILES), ...testFiles] : suspects;
  if (broken.length === 0) return;

  const passesWithout = async (paths: string[]): Promise<boolean> => {
    const overlay = { files: paths.map((path) => ({ path, text: NONSENSE })) };
    // Not run as a `trial`, which drops the user's variables: one of those may be what leads to the other copy.
    const label = "The tests, with sources broken on purpose";
    return (await runCommand(context, scope, { ...tests, label, overlay })).failure === undefined;
  };
  if (!(await passesWithout(broken))) return;
  const seen = `\`${tests.command}\` still passes in a fresh checkout once ${listSome(broken, 3)} there ${broken.length === 1 ? "is" : "are"} broken`;
  // The command may simply not run the tests that load them.
  if (!namesCheckout && (await passesWithout([...broken, ...importers]))) {
    return onNotice?.(
      `${seen}, and the tests that load ${broken.length === 1 ? "it" : "them"} too. It will not notice what a story breaks there.`,
    );
  }
  throw new BmadError("tests-run-other-code", `The tests do not run this worktree's code: ${seen}.`, {
    hint: "They use another copy, such as one that is installed or your own checkout. Have `run.setup` install the project in each worktree, or have `run.test` point at the worktree, as `PYTHONPATH=src pytest` does.",
    kind: "usage",
  });
}
