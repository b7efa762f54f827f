// All that a run needs to know of a project, from one look at it.
import type { ReadableFileSystem } from "@bmad/core";
import { classifyFile } from "@bmad/proof";
import { type App, appOf } from "./app.js";
import { checksFor } from "./checks.js";
import { commandsFor, type DetectOptions, loadSurvey, reportingCommands, setupSteps } from "./commands.js";
import type { Commands } from "./ecosystems/ecosystem.js";
import { nodeSuite } from "./node-commands.js";
import { folderOf, manifestOf, type Suite, type Survey } from "./parts.js";
import { reportingOf } from "./reporting/reporting.js";
import { type Needs, namesServers, needsOf } from "./services.js";
import type { SetupStep, Step } from "./suites.js";
import { type ProjectVariables, variablesOf } from "./variables.js";

export interface DetectedSettings extends Commands, Needs, ProjectVariables {
  /** `setup`, a part at a time. */
  setupSteps: SetupStep[];
  checks: Record<string, string>;
  app: App | undefined;
}

/** The commands, checks, services and variables of a project. Its test commands report. It runs none of them. */
export async function detectSettings(
  fs: ReadableFileSystem,
  root: string,
  options: Omit<DetectOptions, "testReports"> = {},
): Promise<DetectedSettings> {
  const survey = await loadSurvey(fs, root, options);
  return {
    ...(await commandsFor(survey, true)),
    ...(await needsOf(survey)),
    setupSteps: await setupSteps(survey),
    checks: await checksFor(survey),
    app: await appOf(survey),
    ...(await variablesOf(survey)),
  };
}

/** Whether a change to this file may give a project a new part, or a new service. */
export function mayAddCommands(path: string): boolean {
  return ["manifest", "lockfile"].includes(classifyFile(path)) || namesServers(path);
}

/** Test commands for suites that a person or an agent has named. They report where we know how to ask for that. */
export async function withReports(fs: ReadableFileSystem, root: string, suites: readonly Step[]): Promise<Commands> {
  const survey = await loadSurvey(fs, root, {});
  return reportingCommands(await Promise.all(suites.map((step) => suiteFor(survey, step))));
}

async function suiteFor({ root, parts }: Survey, step: Step): Promise<Suite> {
  const { command, folder } = step;
  if (command.includes("BMAD_JUNIT")) return { ...step, reporting: { test: command } };
  const here = parts.flatMap((part) => [part, ...part.members]).filter((each) => folderOf(each) === folder);
  const node = here.find(({ ecosystem }) => ecosystem === "node");
  const suite = nodeSuite(node && (await manifestOf(root, node)), step);
  // Flags are added at the end, so the command must end with the runner.
  const other = here.find(({ test, testing }) =>
    testing === "pytest" ? /\bpytest\b[^&|;]*$/.test(command) : test === command,
  );
  return other && !suite.reporting ? { ...step, reporting: reportingOf(other, command) } : suite;
}
