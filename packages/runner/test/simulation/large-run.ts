import { simulate } from "./simulate.js";
import { randomFrom } from "./world.js";

const MINUTE = 60_000;

/**
 * Independent stories whose developer takes 10 to 30 minutes and whose reviewer takes 2, with ten-minute tests. Gives the
 * simulated minutes, and a bound that no run could beat with a queue that stacks its candidates.
 */
export function simulateLargeRun({ stories: count, agents, tests = agents, badMerges, seed = 1 }) {
  const random = randomFrom(seed);
  const stories = Array.from({ length: count }, (_, index) => ({
    id: `s${index}`,
    minutes: 10 + 20 * random(),
    flaws: random() < badMerges ? ["clashing"] : [],
  }));
  const ms = (type, story) => ({ work: story?.minutes * MINUTE, review: 2 * MINUTE, test: 10 * MINUTE })[type] ?? 100;
  const {
    state,
    journal,
    ms: took,
  } = simulate({ seed, stories, ms, settings: { parallel: agents, parallelTests: tests } });

  const failed = journal
    .filter(({ type }) => type === "attempt-failed")
    .map(({ task }) => stories[Number(task.slice(1))]);
  const agentMinutes = [...stories, ...failed].reduce((total, { minutes }) => total + minutes + 2, 0);
  const shortestStart = 10 + 10 + 2;
  const bounds = {
    agents: agentMinutes / agents + 10,
    // Each piece of work is tested once by itself, and once on the commit that it lands on.
    tests: 10 + (2 * (count + failed.length) * 10) / tests,
    // All that is stacked behind a bad merge fails with it, so bad merges come to light one test run after another.
    queue: shortestStart + (failed.length + 1) * 10,
  };
  return { status: state.end.status, minutes: took / MINUTE, bounds, lowerBound: Math.max(...Object.values(bounds)) };
}
