import { join } from "node:path";
import { expect } from "vitest";
import type { Sandbox } from "../support/sandbox.js";
import { cli } from "./support/command.js";
import { sweep } from "./support/sweep.js";

const OTHERS = ["orchestrator", "ideator", "researcher", "strategist", "architect", "developer", "reviewer"];

function publish(box: Sandbox, prompt: string) {
  box.write({ "../upstream/swarm/agents/qa.md": `---\nname: qa\ndescription: Tests.\n---\n${prompt}\n` });
  for (const args of [["init"], ["add", "--all"], ["commit", "--message", prompt]]) {
    box.git("-C", "../upstream", "-c", "init.defaultBranch=main", ...args);
  }
}

sweep("a remote's fetch", {
  async prepare(box) {
    publish(box, "First.");
    const agents = OTHERS.map((name) => `  ${name}: {enabled: false}\n`).join("");
    const sources = `sources:\n  remotes: ["git+file://${join(box.root, "upstream")}"]\n`;
    box.write({ "swarm.yaml": `# MINE-config\ntargets: [opencode]\n${sources}agents:\n${agents}` });
    expect(await cli(box, ["init", "--yes"])).toMatchObject({ exitCode: 0 });
    publish(box, "Second.");
  },
  command: ["update", "--sources"],
  reaches: [/^git fetch/, /^git read-tree/, /^rename .*snapshot/, /^rename project\/\.opencode\/agents\/qa/],
  interim: /swarm\.lock$/,
  // It could belong to a fetch that is under way, so only a fetch an hour later deletes it.
  leftovers: /\/fetching-/,
});
