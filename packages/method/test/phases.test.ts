import { presets } from "@bmad/phase-engine";
import { expect, it } from "vitest";
import { phaseGuides, templateTasks } from "../src/index.js";

it("describes the phases of the swarm preset, in its order", () => {
  expect(Object.keys(phaseGuides())).toEqual(presets.swarm.phases.map(({ id }) => id));
});

it("lists in each phase every agent that the task templates put to work there", () => {
  for (const { phase, agent } of templateTasks("full-lifecycle")) expect(phaseGuides()[phase].agents).toContain(agent);
});
