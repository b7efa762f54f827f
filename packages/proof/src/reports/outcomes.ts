import { errorMessage } from "@bmad/core";
import type { RunResult } from "../model.js";
import { parseJest } from "./jest.js";
import { parseJunit } from "./junit.js";
import { baseName, type Failure, headlineOf, isHitLog, type TestCase } from "./test-case.js";

const MAX_ID = 300;
const SCRIPT_PATH = /^((\.?\/|[A-Z]:\\).*|\S+)\.[cm]?[jt]sx?$/;
// oxlint-disable-next-line no-control-regex -- Some runners colour their reports.
const COLOUR = /\u001B?\[\d+(;\d+)*m/g;
/** A parameter may hold one, and it differs from run to run. */
const TEMPORARY_FOLDER =
  /(?<![\w.])(\/private)?\/(tmp|var\/folders\/[^/]+\/[^/]+\/T)\/(pytest-of-[^/]+\/pytest-\d+|tmp\w{8}\b)/g;

export const ID_SEPARATOR = " > ";

/** All the tests of one id. Several may share it, since Node 20 does not say which file a test is in. */
export interface TestOutcome {
  name: string;
  status: TestCase["status"];
  passes: number;
  failure?: Failure;
  /** It stands for whole files. An early exit passes such a test, and only the output says why it failed. */
  isWhole?: boolean;
}

export type ById = ReadonlyMap<string, TestOutcome>;

export interface Outcomes {
  byId: Map<string, TestOutcome>;
  /** Why a report could not be read. */
  unreadable?: string;
}

const parsed = new WeakMap<RunResult, Outcomes>();

export function outcomesOf(result: RunResult): Outcomes {
  const outcomes = parsed.get(result) ?? parseOutcomes(result);
  parsed.set(result, outcomes);
  return outcomes;
}

function parseOutcomes({ reports, output }: RunResult): Outcomes {
  const outcomes: Outcomes = { byId: new Map() };
  for (const report of reports.filter((each) => !isHitLog(each))) {
    const text = report.replace(COLOUR, "").trim();
    try {
      for (const each of text.startsWith("{") ? parseJest(text) : parseJunit(text)) add(outcomes.byId, each, output);
    } catch (error) {
      outcomes.unreadable = errorMessage(error).split("\n", 1)[0];
    }
  }
  return outcomes;
}

function add(byId: Outcomes["byId"], { path, status, failure }: TestCase, output: string): void {
  const last = path.at(-1) ?? "";
  // node:test reports a file that has no test, does not load or exits early as one test, under its absolute path.
  const isWhole = path.length === 1 && SCRIPT_PATH.test(last);
  const name = isWhole ? baseName(last) : last;
  const id = [...path.slice(0, -1), name]
    .join(ID_SEPARATOR)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(TEMPORARY_FOLDER, "<tmp>")
    .trim()
    .slice(0, MAX_ID);
  const outcome = byId.get(id) ?? { name, status, passes: 0, isWhole };
  if (status === "passed") outcome.passes += 1;
  if (status === "failed" || outcome.status === "skipped") outcome.status = status;
  if (failure) outcome.failure ??= isWhole ? outputFailure(output) : (printedFailure(path, output) ?? failure);
  byId.set(id, outcome);
}

/** Bun prints each error above the line that names its test, and may leave it out of the report. */
function printedFailure(path: string[], output: string): Failure | undefined {
  const end = output.indexOf(`\n(fail) ${path.slice(1).join(ID_SEPARATOR)} [`);
  const detail =
    end < 0
      ? ""
      : (output
          .slice(0, end)
          .split(/^\((?:pass|fail|skip)\).*/m)
          .at(-1) ?? "");
  const error = /^(error|\w*Error): [^]*/m.exec(detail)?.[0];
  return error === undefined ? undefined : { headline: headlineOf(error), detail: error };
}

function outputFailure(output: string): Failure {
  return { headline: output.replace(COLOUR, ""), detail: "" };
}

/** A run with no report, as one test. */
export function wholeOutcome(name: string, { exitCode, output, timedOut }: RunResult): TestOutcome {
  if (exitCode === 0) return { name, status: "passed", passes: 1, isWhole: true };
  return { name, status: "failed", passes: 0, isWhole: true, failure: outputFailure(timedOut ? "" : output) };
}

/** Whether the id is that of a test in the file. `undefined` if the runner names no files. */
export function isOfFile(id: string, path: string): boolean | undefined {
  const [first = "", rest] = id.split(ID_SEPARATOR);
  if (rest === undefined || path === "") return undefined;
  if (path.endsWith(".py")) return first.split(/[./]/).includes(baseName(path).slice(0, -".py".length));
  if (!/^\S+\.(test|spec)\.[cm]?[jt]sx?$|^\S+\/\S+\.[cm]?[jt]sx?$/.test(first)) return undefined;
  const file = first.replace(/^\.\//, "");
  return `/${file}`.endsWith(`/${path}`) || `/${path}`.endsWith(`/${file}`);
}

/** The ids of the tests that a run reports as failed. */
export function failedTests(result: RunResult): string[] {
  return [...outcomesOf(result).byId].filter(([, { status }]) => status === "failed").map(([id]) => id);
}

/** The ids of the tests that a run reports as passed. */
export function passedTests(result: RunResult): string[] {
  return [...outcomesOf(result).byId].filter(([, { status }]) => status === "passed").map(([id]) => id);
}
