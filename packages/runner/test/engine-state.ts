// A run's state, built from a few facts, for tests of one rule of the engine.
import { decide } from "../src/engine/decide.js";
import { initialState, reduce } from "../src/engine/reduce.js";
import { recordOf } from "../src/engine/state.js";

const AT = new Date(0).toISOString();

export const WORK = { base: "tip", commit: "work" };
export const NO_WORK = { base: "tip", commit: "tip" };
export const story = (id = "a", more = {}) => ({
  id,
  story: id,
  kind: "story",
  agent: "developer",
  reviewer: "reviewer",
  blockedBy: [],
  ...more,
});

export const result = (step, { passed = true, commit = "work", parent = "tip", facts = {} } = {}) => ({
  [step]: { step, passed, facts, subject: { commit, parent } },
});

export const PASSED = { ...result("check"), ...result("test"), ...result("review") };

/** The first task is under way, with `record`. */
export function stateWith(record = {}, { tasks = [story()], progress = "running", settings, spec, ...rest } = {}) {
  const whole = { id: "run", start: "tip", prefix: "", earlierStories: [], ...spec };
  const state = initialState({
    spec: { ...whole, settings: { maxAttempts: 3, parallel: 2, test: "test", ...settings } },
    tasks,
    runner: { pid: 1, started: "" },
    at: AT,
  });
  const { id } = tasks[0];
  const records = { [id]: { ...recordOf(state, id), work: WORK, ...record } };
  return { ...state, progress: progress ? { [id]: progress } : {}, records, ...rest };
}

export const after = (state, events) =>
  reduce(
    state,
    events.map((event) => ({ ...event, at: AT })),
  );

/** The events that the engine would record next. */
export const recorded = (state) => decide(state).flatMap(({ event }) => event ?? []);

/** Such as `sent-back check`. */
export const summary = (events) => events.map(({ type, step }) => [type, step].filter(Boolean).join(" ")).join(", ");
