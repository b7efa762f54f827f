// What the reference app costs when it is built from one sentence, in an empty repository, with no rework.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { observeRun, sentIn } from "./support/measure.mjs";
import { registryVariables, sandbox, writeFiles } from "./support/sandbox.mjs";
import { row } from "./support/table.mjs";

const AGENT = fileURLToPath(new URL("support/sentence-agent.mjs", import.meta.url));
const REQUEST = "A web app in which an office finds its meeting rooms, books them by the day and reports their faults.";

export async function measure() {
  const box = sandbox();
  Object.assign(box.env, registryVariables());
  const [root, calls] = [box.project({ "README.md": "# Roombook\n" }), box.project()];
  const settings = {
    methodology: { autonomy: "auto" },
    run: { runtime: "command", command: [process.execPath, AGENT, calls] },
  };
  writeFiles(box.home, { ".bmad/swarm.yaml": JSON.stringify(settings) });
  box.commit(root);
  const { run } = await observeRun(box, root, { flags: [REQUEST] });
  assert.equal(run.stories.filter(({ status }) => status === "done").length, 6);
  const sent = sentIn(calls);
  return [
    row("Six stories from one sentence: agent calls", sent.calls, "", { atMost: 20 }),
    row("The same run: characters sent to agents", sent.characters, "", { atMost: 200_000 }),
  ];
}
