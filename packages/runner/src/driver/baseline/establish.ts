// What a project is like before a run changes it: its commands, its services, and which of its tests pass.
import type { DetectedSettings } from "@bmad/scanner";
import type { BaselineFacts, Settings } from "../../engine/spec.js";
import type { Context, JobScope } from "../context.js";
import { detectAt, foldersOf } from "./additions.js";
import { type Baseline, checkCommit, type Start } from "./check-commit.js";
import { loadMemory, type Memory, saveMemory } from "./memory.js";
import { loadPassedSuites } from "./passed-suites.js";
import { isDetected } from "./recipes.js";
import { checkedBefore, fingerprintOf, testedIn } from "./reuse.js";
import { presetsOf, settleServices } from "./services.js";
import { settleVariables } from "./variables.js";

const MAX_TESTS = 20;

/** Settles the commands by running them, before any agent is paid to keep them passing. */
export async function establishBaseline(
  context: Context,
  scope: JobScope,
  given: Settings,
  start: Start,
): Promise<Baseline> {
  const memory = await loadMemory(context.repo);
  const before = JSON.stringify(memory);
  try {
    return await establish(context, scope, given, start, memory);
  } finally {
    // An agent's answer is paid for, so it is kept even if the run is then refused.
    if (JSON.stringify(memory) !== before) await saveMemory(context.repo, memory);
  }
}

async function establish(
  context: Context,
  scope: JobScope,
  given: Settings,
  start: Start,
  memory: Memory,
): Promise<Baseline> {
  const { commit, withoutAgent } = start;
  const detected = await detectAt(context, commit);
  // What doctor says is still news to the run that follows.
  const told = withoutAgent ? { ...memory, failingTests: [], variables: { ...memory.variables, told: [] } } : memory;
  const provisions = await settleServices(context, given, detected, start.stored.plan);
  const { copy, missing } = await settleVariables(
    context,
    scope,
    { ...given, ...provisions },
    detected.variables,
    told,
  );
  const folders = foldersOf(detected);
  const facts: BaselineFacts = {
    configured: fingerprintOf(given),
    folders: isDetected(given, detected) ? folders : { setup: folders.setup },
    presets: presetsOf(detected),
    hasMigrations: detected.prepare !== undefined,
    missingVariables: missing,
  };
  if (given.test === undefined && !given.requireTests) {
    return { settings: { ...given, ...provisions, copy, baseline: facts }, greenfield: false };
  }
  const settings: Settings = { ...given, ...provisions, copy, checks: withBuild(given, detected) };

  const key = [commit, facts.configured, ...copy, ...Object.keys(provisions.services ?? {})].join(" ");
  const known = withoutAgent
    ? undefined
    : checkedBefore(memory, key, { ...settings, baseline: facts }, detected, start);
  if (known) await loadPassedSuites(context);
  memory.checked = memory.checked.filter((each) => each.key !== key);
  let isSettled = true;
  const onAgent = (why: string): void => {
    isSettled = false;
    withoutAgent?.(why);
  };
  let spent: BaselineFacts["spent"];
  const jobs: JobScope = {
    job: { ...scope.job, ...provisions, copy },
    watch: { ...scope.watch, onUsage: (_, usage) => void (spent = usage) },
  };
  const { trouble, ...baseline } = known
    ? { settings: { ...settings, prepare: undefined, ...known }, greenfield: false, trouble: undefined }
    : await checkCommit(context, jobs, settings, { ...start, withoutAgent: withoutAgent && onAgent }, detected, memory);
  if (isSettled && !baseline.greenfield) memory.checked.push({ key, settled: testedIn(baseline.settings) });
  tellOfFailingTests(context, baseline.settings, told);
  const missingVariables = missing.filter((name) => baseline.settings.env?.[name] === undefined);
  return { ...baseline, settings: { ...baseline.settings, baseline: { ...facts, missingVariables, trouble, spent } } };
}

/** The project's build is a check, unless the settings have one of that name. */
function withBuild({ checks, skipsBuild }: Settings, detected: DetectedSettings): Settings["checks"] {
  const isBuild = (name: string): boolean => /^build(-|$)/.test(name);
  const builds = Object.entries(detected.checks).filter(([name]) => isBuild(name));
  if (builds.length === 0 || skipsBuild || Object.keys(checks ?? {}).some(isBuild)) return checks;
  return { ...checks, ...Object.fromEntries(builds) };
}

function tellOfFailingTests({ onNotice }: Context, { failingTests = [] }: Settings, told: Memory): void {
  const news = failingTests.filter((id) => !told.failingTests.includes(id));
  told.failingTests = failingTests;
  if (news.length === 0) return;
  const more = news.length > MAX_TESTS ? [`and ${news.length - MAX_TESTS} more`] : [];
  onNotice?.(
    ["These tests fail already, and no story is charged for them:", ...news.slice(0, MAX_TESTS), ...more].join("\n  "),
  );
}
