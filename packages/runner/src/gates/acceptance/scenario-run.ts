// Running scenarios, with Playwright against an app or with the project's own runner, and reading what happened.
import { isInside } from "@bmad/core";
import { classifyFile, outcomesOf } from "@bmad/proof";
import type { ScenarioDetails } from "../../engine/acceptance.js";
import type { CommandResult } from "../command.js";
import type { GateJob, TaskChange } from "../gate.js";
import { appCommand, appReport, SCENARIO_FOLDER } from "./app-use.js";
import { assertsSomething, sourceOf } from "./scenario-text.js";

/** Texts by path. */
export type Sources = Readonly<Record<string, string>>;

export interface ScenarioResult extends ScenarioDetails {
  id: string;
  file: string;
  titles: string[];
  status: "passed" | "failed" | "skipped";
  /** Its own source, or its whole file where its title is computed. */
  source: string;
  asserts: boolean;
  usesProduct: boolean;
}

export interface ScenarioRun {
  results: ScenarioResult[];
  /** Why nothing could be run, through no fault of the scenarios. */
  notRun?: string;
  /** The files that could not be loaded, as the runner words it. */
  loadErrors: string[];
  /** The end of what the app printed. */
  log: string;
}

export function scenarioId(file: string, title: string): string {
  return `${file} > ${title}`;
}

export function isAppScenario(path: string): boolean {
  return isInside(path, SCENARIO_FOLDER) && /\.(scenario|spec|test)\.[cm]?[jt]s$/.test(path);
}

interface Trial {
  key: string;
  label: string;
  commit: string;
  files: string[];
  /** Written over the commit first. */
  overlay?: Sources;
}

/** `undefined` if the project has no way to run them. */
export function scenarioJob({ app, commands }: TaskChange, { files, overlay, ...trial }: Trial): GateJob | undefined {
  const written = overlay && { files: Object.entries(overlay).map(([path, text]) => ({ path, text })) };
  const job = { type: "command", ...trial, overlay: written, setup: commands.setup } as const;
  if (app) return { ...job, ...appCommand({ app, purpose: "scenarios" }), args: files };
  if (commands.testFiles !== undefined) return { ...job, command: commands.testFiles, args: files };
  return commands.test === undefined ? undefined : { ...job, command: commands.test };
}

export function scenarioRun({ app }: TaskChange, result: CommandResult, sources: Sources): ScenarioRun {
  return app ? playwrightRun(result, sources) : ownRun(result, sources);
}

function playwrightRun(result: CommandResult, sources: Sources): ScenarioRun {
  const { notStarted, stopped, scenarios, loadErrors, log } = appReport(result);
  const results = scenarios.map(({ assertions, actions, status, ...each }): ScenarioResult => {
    const text = sources[each.file] ?? "";
    const source = sourceOf(text, each.titles.at(-1) ?? "") ?? text;
    const isPassed = status === "passed";
    return {
      ...each,
      id: scenarioId(each.file, each.titles.at(-1) ?? ""),
      status: isPassed || status === "skipped" ? status : "failed",
      source,
      // One that fails may not have got as far as its assertion.
      asserts: assertions > 0 || (isPassed ? /\bassert[.(]/.test(source) : assertsSomething(text)),
      usesProduct: actions > 0 || !isPassed || /\b(fetch|WebSocket)\(/.test(text),
    };
  });
  const notRun = notStarted === undefined ? stopped : `The app does not start: ${notStarted}`;
  return { results, loadErrors, log, ...(notRun !== undefined && { notRun }) };
}

/** A report seldom says which file a test is in, so each is looked for by its title. */
function ownRun(result: CommandResult, sources: Sources): ScenarioRun {
  const outcomes = [...outcomesOf(result).byId];
  if (outcomes.length === 0) {
    const notRun =
      result.failure ?? "The test command writes no report to $BMAD_JUNIT, so no scenario can be told apart.";
    return { results: [], loadErrors: [], log: "", notRun };
  }
  const results = outcomes.flatMap(([id, { name, status, failure }]): ScenarioResult | [] => {
    const [file, source] = Object.entries(sources)
      .map(([path, text]) => [path, sourceOf(text, name)])
      .find(([, found]) => found !== undefined) ?? [undefined];
    if (file === undefined || source === undefined) return [];
    const groups = id.split(" > ").slice(0, -1);
    const titles = [...groups.filter((group) => sources[file]?.includes(group)), name];
    const known = { id: scenarioId(file, name), file, titles, status, source };
    return { ...known, asserts: assertsSomething(source), usesProduct: true, error: failure?.headline };
  });
  const loadErrors = outcomes.flatMap(([id, { status, failure }]) => {
    const isFile = Object.keys(sources).some((path) => id.endsWith(path.slice(path.lastIndexOf("/") + 1)));
    return isFile && status === "failed" ? `${id}: ${failure?.headline.slice(-2000)}` : [];
  });
  return { results, loadErrors, log: "" };
}

export function isTestCode(path: string): boolean {
  return /^test(-support)?$/.test(classifyFile(path));
}
