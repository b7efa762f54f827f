import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { shareOf } from "../../../scripts/share.js";
import { BIN } from "../../support/cli.js";
import { createSandbox, type Sandbox } from "../../support/sandbox.js";
import { node, type Outcome } from "./command.js";
import { differences, FIXTURES, loadState, marksIn, type State } from "./state.js";

/** `no process` is an error too: git cannot be started, where `error` has it exit with 128. */
export type How = "error" | "kill" | "no process";
type Kind = "read" | "write" | "git read" | "git write" | "process";

export interface Scenario {
  prepare(box: Sandbox): void | Promise<void>;
  /** The script to run, if not the CLI. */
  program?: string;
  command: string[];
  /** Operations that the command must be seen to make, so that a scenario cannot shrink unnoticed. */
  reaches: RegExp[];
  /** What may be in a state between the old and the new one until the command is run again. */
  interim?: RegExp;
  /** What may still differ from an undisturbed command's result afterwards. */
  leftovers?: RegExp;
  /** In place of running the command again. */
  recover?(box: Sandbox): Promise<Outcome>;
  /** Tasks overlap in it, so an operation of one run may not come in the next. */
  concurrent?: boolean;
  /** CI breaks one operation in this many. `FAULTS_ALL=1` breaks every one. */
  stride?: number;
  /** Further faults in the recovered sandbox. `passed` are the operations of the broken command that were not broken. */
  audit?(box: Sandbox, passed: string[]): string[];
}

interface Entry {
  point?: string;
  kind?: Kind;
  injected?: string;
  children?: number[];
}

const INJECTOR = join(import.meta.dirname, "inject.mjs");
const STRIDE = 5;
const HOUR = 3_600_000;

/** A kill before a read leaves what a kill before the next write does. */
const KINDS: Record<How, Kind[]> = {
  error: ["read", "write", "git read", "git write", "process"],
  kill: ["write", "git write", "process"],
  "no process": ["git read", "git write"],
};

export function sweep(name: string, scenario: Scenario, ways: How[] = ["error", "kill"]) {
  test.for(ways)(`${name}: %s at each operation`, { timeout: 2 * HOUR }, async (how) => {
    // A sweep takes minutes, so it tells of each finding at once.
    const tell = (finding: string) => console.log(`${name}, ${how}: ${finding}`);
    const only = new RegExp(process.env.FAULTS_AT ?? "");
    const { counted, swept, findings } = await findFaults(scenario, how, only, tell);
    tell(`swept ${swept} of ${counted} operations`);
    expect(findings.join("\n")).toBe("");
  });
}

/** Breaks in turn each operation of the scenario's command that matches `only`, and lists what went wrong. */
export async function findFaults(scenario: Scenario, how: How, only: RegExp, onFinding?: (finding: string) => void) {
  const box = createSandbox();
  rmSync(join(box.project, ".git/hooks"), { recursive: true, force: true });
  await scenario.prepare(box);
  const restore = save(box);
  const before = loadState(box);
  expect(marksIn(before).size, "things of the user's").toBeGreaterThan(0);

  const undisturbed = await inject(box, scenario);
  expect(undisturbed.exitCode, undisturbed.output).toBe(0);
  const after = loadState(box);
  expect(after).not.toEqual(before);
  for (const operation of scenario.reaches) expect(undisturbed.passed).toContainEqual(expect.stringMatching(operation));

  const trial: Trial = { box, scenario, how, before, after, recovered: [] };
  const points = undisturbed.entries.flatMap(({ point, kind }) =>
    point && kind && KINDS[how].includes(kind) ? [point] : [],
  );
  const findings: string[] = [];
  const stride = process.env.FAULTS_AT ? 1 : (scenario.stride ?? STRIDE);
  const chosen = shareOf(
    points.filter((point) => only.test(point)),
    stride,
  );
  let swept = 0;
  for (const point of chosen) {
    restore();
    const problems = await tryPoint(trial, point);
    if (!problems) continue;
    swept++;
    if (problems.length === 0) continue;
    const finding = `${point}: ${problems.join("; ")}`;
    findings.push(finding);
    onFinding?.(finding);
  }
  expect(swept, "operations that were broken").toBeGreaterThanOrEqual(chosen.length * 0.8);
  return { counted: points.length, swept, findings };
}

interface Trial {
  box: Sandbox;
  scenario: Scenario;
  how: How;
  before: State;
  after: State;
  /** The states from which the command has already been run again. */
  recovered: State[];
}

async function tryPoint(trial: Trial, point: string) {
  const { box, scenario, how, before, after, recovered } = trial;
  const broken = await inject(box, scenario, { point, how });
  const strike = broken.entries.find(({ injected }) => injected === point);
  // Timing decides how many lines of a journal share a flush.
  const mayNotCome = scenario.concurrent || /^datasync .*journal\.jsonl/.test(point);
  if (!strike && mayNotCome && broken.exitCode === 0) return undefined;
  if (!strike || (how === "kill") !== (broken.signal === "SIGKILL")) return [`not injected: ${broken.output}`];
  await untilEnded(strike.children ?? []);

  const state = loadState(box);
  const problems = [...losses(trial, state), ...(how === "kill" ? [] : misreports(trial, broken, state))];
  // Many faults leave the same state, which is recovered once. But a state does not show a run's journal.
  const isKnown = [before, ...recovered].some((known) => isDeepStrictEqual(known, state));
  if (isKnown && !box.exists(".git/bmad-swarm/runs")) return problems;
  recovered.push(state);

  const again = await (scenario.recover?.(box) ?? node(box, [scenario.program ?? BIN, ...scenario.command]));
  // As after an undisturbed one, a command that had got to its end may refuse to be repeated.
  if (again.exitCode !== 0 && (scenario.recover || !isDeepStrictEqual(state, after))) {
    problems.push(`run again, it fails: ${again.output}`);
  }
  problems.push(...unlike(trial, loadState(box)).map((difference) => `in the end ${difference}`));
  const passed = broken.passed.filter((each) => each !== point);
  return [...problems, ...(scenario.audit?.(box, passed) ?? [])];
}

/** Right after the fault, all that was there is whole, in its old or its new form, and the user's words are kept. */
function losses({ scenario, before, after }: Trial, state: State) {
  const marks = marksIn(state);
  const torn = Object.keys(before).filter((key) => state[key] !== before[key] && state[key] !== after[key]);
  return [
    ...[...marksIn(before)].filter((mark) => !marks.has(mark)).map((mark) => `${mark} is lost`),
    ...torn.filter((key) => !scenario.interim?.test(key)).map((key) => `${key} is neither old nor new`),
  ];
}

function misreports(trial: Trial, { exitCode, output, error }: Outcome, state: State) {
  if (error === "internal-error" || error === "crash") return [`it crashes: ${output}`];
  const isSilent = exitCode === 0 && !output.includes("injected fault");
  return isSilent ? unlike(trial, state).map((difference) => `it reports success, but ${difference}`) : [];
}

function unlike({ scenario, after }: Trial, state: State) {
  return differences(after, state)
    .filter(({ key }) => !scenario.leftovers?.test(key))
    .map(({ key, change }) => `${key} ${change}`);
}

/** Worktrees and the store hold absolute paths, so each trial takes place in the same folder. */
function save({ root, env }: Sandbox) {
  const copy = join(env.TMPDIR as string, "saved");
  const entries = (folder: string) => readdirSync(folder).filter((name) => !FIXTURES.includes(name));
  for (const name of entries(root)) cpSync(join(root, name), join(copy, name), { recursive: true });
  return () => {
    for (const name of entries(root)) rmSync(join(root, name), { recursive: true });
    for (const name of entries(copy)) cpSync(join(copy, name), join(root, name), { recursive: true });
  };
}

async function inject(box: Sandbox, { program = BIN, command }: Scenario, fault?: { point: string; how: How }) {
  const report = join(box.env.TMPDIR as string, "operations.jsonl");
  const env = { ...box.env, FAULT_PLAN: JSON.stringify({ root: box.root, report, ...fault }) };
  const outcome = await node({ ...box, env }, ["--import", INJECTOR, program, ...command]);
  const lines = readFileSync(report, "utf8").split("\n").filter(Boolean);
  const entries = lines.map((line) => JSON.parse(line) as Entry);
  return { ...outcome, entries, passed: entries.flatMap(({ point }) => point ?? []) };
}

/** What a killed command had started goes on alone, and would race with the checks. */
async function untilEnded(pids: number[]) {
  const states = () => spawnSync("ps", ["-o", "stat=", "-p", pids.join()], { encoding: "utf8" }).stdout;
  while (pids.length > 0 && /^\s*[^Z\s]/m.test(states())) await sleep(10);
}
