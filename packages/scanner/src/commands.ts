import { type Diagnostic, type ReadableFileSystem, throwIfMachineFault } from "@bmad/core";
import type { Git } from "@bmad/git";
import type { Commands, Folder } from "./ecosystems/ecosystem.js";
import { lockfileIn } from "./ecosystems/node.js";
import { nodeSetup, nodeSuites } from "./node-commands.js";
import { findPackages, openFolder, type Package } from "./packages.js";
import { COMMAND_DEPTH, ciCommands, folderOf, type Part, partsOf, type Suite, type Survey } from "./parts.js";
import { reportingOf } from "./reporting/reporting.js";
import { chain, type SetupStep, testFilesScript, testScript } from "./suites.js";
import { pathIn, type Tree, walk } from "./walk.js";
import { loadCiJobs } from "./workflows.js";

/** A test command, and the arguments that CI gives it. */
const CI_TESTS: Record<string, RegExp> = { python: /(?:^|\s)pytest\b(.*)/, rust: /^cargo test\b(.*)/ };
/** The arguments that choose tests. The others ask for coverage and reports. */
const SELECTS_TESTS =
  /\s(-[mk] ("[^"]*"|'[^']*'|\S+)|--ignore=\S+|tests?(\/\S*)?(?=\s|$)|--all-features|--features[= ]\S+)/g;

export interface DetectOptions {
  /** Opened at the root. Without it, only the project's own `.gitignore` files say what is ignored. */
  git?: Git;
  /** Hears of each manifest or folder that could not be read. */
  report?: (diagnostic: Diagnostic) => void;
  /** Have the test commands write a result for each test to `$BMAD_JUNIT`, where the project's tools can. */
  testReports?: boolean;
}

/** The shell commands that set a project up and test it, from its root. It runs none of them. */
export async function detectCommands(
  fs: ReadableFileSystem,
  root: string,
  options: DetectOptions = {},
): Promise<Commands> {
  return commandsFor(await loadSurvey(fs, root, options), options.testReports);
}

export async function loadSurvey(
  fs: ReadableFileSystem,
  root: string,
  { git, report }: DetectOptions,
): Promise<Survey> {
  // A package's migrations and settings lie below it.
  const tree = await walk(fs, root, COMMAND_DEPTH + 1, git);
  const { packages, diagnostics } = await findPackages(fs, root, tree);
  for (const diagnostic of [...tree.diagnostics, ...diagnostics]) report?.(diagnostic);
  return surveyOf(fs, root, tree, packages);
}

export async function surveyOf(fs: ReadableFileSystem, root: string, tree: Tree, packages: Package[]): Promise<Survey> {
  const open = (path: string): Folder => openFolder(fs, root, tree, path);
  return { root: open(""), open, parts: partsOf(packages, open), ci: await loadCiJobs(open("")) };
}

export async function commandsFor(survey: Survey, testReports = false): Promise<Commands> {
  const suites = (await Promise.all(survey.parts.map((part) => suitesOfPart(survey, part)))).flat();
  const setup = chain(await setupSteps(survey));
  if (suites.length === 0) return { setup, test: await makeTarget(survey.root) };
  return { setup, ...(testReports ? reportingCommands(suites) : { test: chain(suites) }) };
}

export async function setupSteps(survey: Survey): Promise<SetupStep[]> {
  const steps = await Promise.all(
    survey.parts.map(async (part) => {
      const command = part.ecosystem === "node" ? await nodeSetup(survey, part) : part.setup;
      const lockfile = part.ecosystem === "node" ? lockfileIn(survey.open(part.path).names) : undefined;
      const needs = pathIn(part.path, lockfile ?? part.manifest);
      return command === undefined ? [] : { folder: folderOf(part), command, needs };
    }),
  );
  return steps.flat();
}

async function suitesOfPart(survey: Survey, part: Part): Promise<Suite[]> {
  if (part.ecosystem === "node") return nodeSuites(survey, part);
  if (part.test === undefined) return [];
  const [args = ""] = ciCommands(survey.ci, part)
    .flat()
    .flatMap((line) => (/\b(install|add)\b/.test(line) ? [] : (CI_TESTS[part.ecosystem]?.exec(line)?.[1] ?? [])));
  const command = part.test + (args.match(SELECTS_TESTS)?.join("") ?? "");
  return [{ folder: folderOf(part), command, reporting: reportingOf(part, command) }];
}

/** All the suites must report, or none does, since a test that is missing from a report looks as if it never ran. */
export function reportingCommands(suites: readonly Suite[]): Commands {
  const [only, another] = suites;
  if (only?.folder === "." && !another) {
    return { test: only.reporting?.test ?? only.command, testFiles: only.reporting?.testFiles };
  }
  const allReport = suites.every(({ reporting }) => reporting);
  const whole = suites.map(({ folder, command, reporting }) => ({
    folder,
    command: (allReport && reporting?.test) || command,
  }));
  const some = suites.map((suite) => ({ folder: suite.folder, command: filesCommand(suite, suites) }));
  const canSelect = suites.some(({ reporting }) => reporting?.testFiles);
  return { test: testScript(whole), testFiles: canSelect ? testFilesScript(some) : undefined };
}

/** A suite runs whole if it cannot take files, or cannot tell its own from those of another suite in its folder. */
function filesCommand(suite: Suite, all: readonly Suite[]): string {
  const { test = suite.command, testFiles, skipOthers } = suite.reporting ?? {};
  if (testFiles === undefined) return test;
  if (!all.some((other) => other !== suite && other.folder === suite.folder)) return testFiles;
  return skipOthers ? testFiles.replace('"$@"', `${skipOthers} "$@"`) : test;
}

async function makeTarget({ read }: Folder): Promise<string | undefined> {
  // A Makefile need not be UTF-8, and one that we cannot read offers no target.
  const makefile = await read("Makefile").catch(throwIfMachineFault);
  return /^test\s*:(?!=)/m.test(makefile ?? "") ? "make test" : undefined;
}
