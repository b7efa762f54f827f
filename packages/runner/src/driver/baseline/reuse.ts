// When what an earlier preflight found still stands.
import type { DetectedSettings } from "@bmad/scanner";
import type { Settings } from "../../engine/spec.js";
import { shortHash } from "../../repo.js";
import { withNewParts } from "./additions.js";
import type { Start } from "./check-commit.js";
import type { Memory } from "./memory.js";

/** What the result of a preflight depends on, besides the commit. */
const DECIDING_SETTINGS = [
  "setup",
  "test",
  "testFiles",
  "checks",
  "skipsBuild",
  "copy",
  "services",
  "detectsServices",
  "prepare",
  "requireTests",
  "sandboxed",
] as const;

export function fingerprintOf(settings: Settings): string {
  return shortHash(
    JSON.stringify([...DECIDING_SETTINGS.map((key) => settings[key]), ...(settings.env ? [settings.env] : [])]),
  );
}

/** The user's present settings, for a run that goes on. What it worked out stands, unless they have changed the commands. */
export function withBaseline(present: Settings, before: Settings): Settings {
  const { setup, test, testFiles, checks, copy, services, env, examples, failingTests, baseline } = before;
  const settings = { ...present, env: present.env ?? env, examples, failingTests, baseline };
  if (baseline?.configured === fingerprintOf(present)) {
    return { ...settings, ...testedIn(before), checks, copy, services };
  }
  if (present.test !== undefined) return settings;
  return { ...settings, setup: present.setup ?? setup, test, testFiles: present.testFiles ?? testFiles };
}

/** The last run tested its own tip. One that failed may have done so on a broken machine, so then nothing is trusted. */
export function checkedBefore(
  memory: Memory,
  key: string,
  present: Settings,
  detected: DetectedSettings,
  { commit, previous }: Start,
): Partial<Settings> | undefined {
  if (previous?.end?.status === "failed") return undefined;
  const { settled } = memory.checked.find((each) => each.key === key) ?? {};
  if (settled || previous?.tip !== commit || previous.spec.greenfield) return settled;
  const { settings } = previous.spec;
  if (!settings.baseline || conditionsOf(settings) !== conditionsOf(present)) return undefined;
  return {
    ...withNewParts(testedIn(settings), detected, settings.baseline.folders),
    failingTests: settings.failingTests,
  };
}

/** A story may have brought a service or the first migrations. */
function conditionsOf({ baseline, services = {}, copy }: Settings): string {
  return JSON.stringify([baseline?.configured, baseline?.hasMigrations, Object.keys(services), copy]);
}

export function testedIn({ setup, prepare, env, test, testFiles, failingTests }: Settings): Partial<Settings> {
  return { setup, prepare, env, test, testFiles, failingTests };
}

/** Whether what a run worked out about the project was found under other settings than these. */
export function isOutdated({ baseline }: Settings, present: Settings): boolean {
  return baseline !== undefined && baseline.configured !== fingerprintOf(present);
}
