// The real engine on a made-up clock, at sizes that no two cores could run.
import assert from "node:assert/strict";
import { registerHooks } from "node:module";
import { format, row } from "./support/table.mjs";

// The simulation is TypeScript among the runner's tests, and names its imports as they will be once built.
registerHooks({
  resolve: (specifier, context, next) =>
    next(context.parentURL?.endsWith(".ts") ? specifier.replace(/^(\..*)\.js$/, "$1.ts") : specifier, context),
});

export async function measure() {
  const { simulateLargeRun } = await import("../packages/runner/test/simulation/large-run.ts");
  return [
    { what: "1,000 stories, 100 agents, one bad merge in twenty", badMerges: 0.05, atMost: 1.3 },
    { what: "The same, with no bad merge", badMerges: 0 },
    { what: "1,000 stories, 1,000 agents, one bad merge in twenty", agents: 1000, badMerges: 0.05 },
    { what: "The same, with no bad merge", agents: 1000, badMerges: 0 },
  ].map(({ what, agents = 100, badMerges, atMost }) => {
    const { status, minutes, bounds, lowerBound } = simulateLargeRun({ stories: 1000, agents, badMerges });
    assert.equal(status, "done");
    const detail = `${format(minutes)} min; bounds: agents ${format(bounds.agents)}, queue ${format(bounds.queue)}`;
    return row(`${what}, against the lower bound`, minutes / lowerBound, "×", { atMost, detail });
  });
}
