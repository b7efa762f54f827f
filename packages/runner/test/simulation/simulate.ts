import assert from "node:assert/strict";
import { decide } from "../../src/engine/decide.js";
import { outcomeOf } from "../../src/engine/outcome.js";
import { initialState, reduce } from "../../src/engine/reduce.js";
import { reconcile } from "../../src/engine/resume.js";
import { answered, begin, settle } from "../../src/engine/settle.js";
import { openDecisions } from "../../src/engine/state.js";
import { createWorld, randomFrom, START } from "./world.js";

const MAX_EVENTS_PER_STORY = 5000;
const CRASH = Symbol("crash");

/**
 * Drives the real engine through a made-up world, on a made-up clock. The process dies after each of the event counts
 * in `crashes`, and is resumed from its journal. Questions are answered, and a spent budget is raised, if it `resumes`.
 */
export function simulate({ seed = 1, settings, crashes = [], resumes = true, ...options }) {
  const world = createWorld({ ...options, random: randomFrom(seed) });
  const tasks = options.stories.map(({ id, needs = [] }) => ({
    id,
    story: id,
    kind: "story",
    agent: "developer",
    reviewer: "reviewer",
    blockedBy: needs,
  }));
  const spec = { id: "run", start: START, settings: { maxAttempts: 3, test: "test", ...settings } };
  const runner = { pid: 1, started: "" };
  const journal = [{ type: "run-started", spec, tasks, runner, at: new Date(0).toISOString() }];
  let state = initialState(journal[0]);
  let now = 0;
  let running = [];
  const peak = { agents: 0, tests: 0 };

  function record(...bodies) {
    const at = new Date(now).toISOString();
    for (const body of bodies) {
      journal.push({ ...body, at });
      state = reduce(state, journal.slice(-1));
      assert(journal.length < MAX_EVENTS_PER_STORY * tasks.length, "the run does not end");
      if (crashes.includes(journal.length)) throw CRASH;
    }
  }

  function end(entry, isAborted) {
    running = running.filter((each) => each !== entry);
    entry.end?.();
    const result = isAborted ? { type: "aborted" } : entry.finish();
    const usage = { costUsd: entry.cost, inputTokens: 1000, outputTokens: 0 };
    if (entry.cost && !isAborted) {
      record({ type: "spent", task: entry.action.task, call: String(journal.length), usage });
    }
    record(...settle(state, entry.action, result));
  }

  function start(action) {
    assert(!running.some((each) => each.action.task === action.task), `${action.task} does two things at once`);
    record(begin(action));
    const entry = { action, ...world.begin(state, action) };
    running.push({ ...entry, at: entry.until ?? now + entry.ms });
    peak.agents = Math.max(peak.agents, running.filter(({ action }) => /^(work|review)$/.test(action.type)).length);
    peak.tests = Math.max(peak.tests, world.testing);
  }

  function drive() {
    while (true) {
      const effects = decide(state);
      for (const effect of effects) {
        if (effect.type === "record") record(effect.event);
        else if (effect.type === "start") start(effect.action);
        else {
          end(
            running.find(({ action }) => action.key === effect.key),
            true,
          );
        }
      }
      if (effects.length > 0) continue;
      if (running.length === 0) return;
      const next = running.reduce((first, each) => (each.at < first.at ? each : first));
      now = Math.max(now, next.at);
      end(next, false);
    }
  }

  function session() {
    for (const { id } of tasks) {
      if (state.progress[id] === "running") record({ type: "task-paused", task: id, update: {} });
    }
    const history = world.history(world.branch);
    const holds = (commit) => commit === START || history.some(({ id }) => id === commit);
    const hasEvidence = (story) => history.some(({ work }) => work.task === story);
    record(...reconcile(state, { tip: world.branch, holds, hasEvidence, exists: () => true }));
    for (const { id } of openDecisions(state)) {
      record(
        ...answered(
          state,
          tasks.find((task) => task.id === id),
          { type: "choose", choice: "This" },
        ),
      );
    }
    if (state.halt?.gentle) {
      const { budgetUsd, budgetTokens } = state.spec.settings;
      const raised = {
        budgetUsd: budgetUsd === undefined ? undefined : budgetUsd + 5,
        budgetTokens: budgetTokens && budgetTokens + 5000,
      };
      record({ type: "settings-changed", settings: raised });
    }
    record({ type: "attached", runner, merge: false });
    drive();
    record({ type: "run-ended", ...outcomeOf(state) });
  }

  while (!state.end || (state.end.status === "waiting" && resumes)) {
    try {
      session();
    } catch (error) {
      if (error !== CRASH) throw error;
      for (const entry of running) entry.end?.();
      running = [];
      state = reduce(initialState(journal[0]), JSON.parse(JSON.stringify(journal)));
    }
  }
  return { state, world, journal, peak, ms: now };
}
