import { AGENT_SETTINGS } from "@bmad/proof";
import { agentPrograms } from "@bmad/runtimes";
import { memfs } from "memfs";
import { expect, it } from "vitest";
import { findProtected, programFiles } from "../src/gates/protection.js";
import { logPath, mayHaveRuns, parseRunPath } from "../src/paths.js";

it("tells a task's log from a run's other files", () => {
  expect(parseRunPath(logPath("r1", "story-a/b 1.2"))).toEqual({ id: "r1", task: "story-a/b 1.2" });
  expect(["r1/journal.jsonl", "r1/logs"].map(parseRunPath)).toEqual([{ id: "r1" }, { id: "r1" }]);
});

it.each(Object.keys(agentPrograms))("knows the settings of %s for what they are", (name) => {
  expect(AGENT_SETTINGS).toEqual(expect.arrayContaining(agentPrograms[name].projectSettings));
});

it.each([
  [{ "/shop/.git/bmad-swarm/runs": null }, true],
  [{ "/shop/.git": "gitdir: elsewhere" }, true],
  [{ "/shop/app/.git": null, "/shop/.git/bmad-swarm/runs": null }, false],
  [{ "/shop/app": null }, false],
])("a project among %j may have runs: %s", async (files, expected) => {
  expect(await mayHaveRuns(memfs(files).fs.promises, "/shop/app")).toBe(expected);
});

it("protects the agent's own script, but not the whole project for an argument that is empty or a dot", () => {
  const also = programFiles(["sh", "./agent.sh", ".", "./", "", "--tools="]);
  expect(findProtected(["agent.sh", "src/shop.js"], { also })).toEqual(["agent.sh"]);
});
