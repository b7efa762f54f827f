import { errorMessage } from "@bmad/core";
import type { RunResult } from "../model.js";
import { parseJest } from "./jest.js";
import { parseJunit } from "./junit.js";
import { baseName, type Failure, type TestCase } from "./test-case.js";

const MAX_ID = 300;
const SCRIPT_PATH = /^((\/|[A-Z]:\\).*|\S+)\.[cm]?[jt]sx?$/;
// oxlint-disable-next-line no-control-regex -- Some runners colour their reports.
const COLOUR = /\u001B?\[\d+(;\d+)*m/g;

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
  for (const report of reports) {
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
    .trim()
    .slice(0, MAX_ID);
  const outcome = byId.get(id) ?? { name, status, passes: 0, isWhole };
  if (status === "passed") outcome.passes += 1;
  if (status === "failed" || outcome.status === "skipped") outcome.status = status;
  if (failure) outcome.failure ??= isWhole ? outputFailure(output) : failure;
  byId.set(id, outcome);
}

function outputFailure(output: string): Failure {
  return { headline: output.replace(COLOUR, ""), detail: "" };
}

/** A run with no report, as one test. */
export function wholeOutcome(name: string, { exitCode, output, timedOut }: RunResult): TestOutcome {
  if (exitCode === 0) return { name, status: "passed", passes: 1, isWhole: true };
  return { name, status: "failed", passes: 0, isWhole: true, failure: outputFailure(timedOut ? "" : output) };
}
