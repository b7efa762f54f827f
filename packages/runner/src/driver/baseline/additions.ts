// A story may bring a project's first dependencies, or a whole new folder with tests of its own.
import {
  type DetectedSettings,
  detectSettings,
  type Step,
  setsUp,
  suitesOf,
  testFilesScript,
  testScript,
  withSetupSteps,
} from "@bmad/scanner";
import type { Commands, KnownFolders, Settings } from "../../engine/spec.js";
import { filesAt } from "../../plan/load.js";
import type { Context } from "../context.js";

const KEPT_COMMITS = 32;

export function stepsOf(command: string | undefined): Step[] {
  return command === undefined ? [] : (suitesOf(command) ?? [{ folder: ".", command }]);
}

/** The folders that have a set-up, and those that have tests. */
export function foldersOf({ setupSteps, test }: DetectedSettings): Required<KnownFolders> {
  return { setup: setupSteps.map(({ folder }) => folder), test: stepsOf(test).map(({ folder }) => folder) };
}

/** Adds the set-up and the suites of the folders that are not `known`, and that the commands do not have. It changes none. */
export function withNewParts(commands: Commands, detected: DetectedSettings, known: KnownFolders): Commands {
  const { setup, test, testFiles } = commands;
  const steps = detected.setupSteps.filter(({ folder }) => !known.setup.includes(folder) && !setsUp(setup, folder));
  const withSetup = steps.length > 0 ? { ...commands, setup: withSetupSteps(setup, steps) } : commands;

  const old = stepsOf(test);
  const isNew = ({ folder }: Step): boolean =>
    known.test?.includes(folder) === false && !old.some((suite) => suite.folder === folder);
  const added = stepsOf(detected.test).filter(isNew);
  if (test === undefined || added.length === 0) return withSetup;
  const oldFiles = testFiles === undefined ? old : stepsOf(testFiles);
  return {
    ...withSetup,
    test: testScript([...old, ...added]),
    testFiles: testFilesScript([...oldFiles, ...stepsOf(detected.testFiles ?? detected.test).filter(isNew)]),
  };
}

export function detectAt({ repo, detected }: Context, commit: string): Promise<DetectedSettings> {
  const found = detected.get(commit) ?? filesAt(repo, commit).then(({ fs, root }) => detectSettings(fs, root));
  detected.set(commit, found);
  for (const old of [...detected.keys()].slice(0, -KEPT_COMMITS)) detected.delete(old);
  return found;
}

/** The commands, with those of the parts that are `found` in later commits than the run's first. */
export function withAdditions(
  { baseline }: Pick<Settings, "baseline">,
  commands: Commands,
  found: readonly DetectedSettings[],
): Commands {
  return baseline ? found.reduce((sum, detected) => withNewParts(sum, detected, baseline.folders), commands) : commands;
}
