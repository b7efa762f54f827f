// What a feature of two stories in existing code costs in agent calls, and in characters sent: prompt, brief and schema.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { sentIn } from "./support/measure.mjs";
import { sandbox, writeFiles } from "./support/sandbox.mjs";
import { row } from "./support/table.mjs";

const AGENT = fileURLToPath(new URL("support/feature-agent.mjs", import.meta.url));
const REQUEST = "Let a shopper take a percentage off the cart's total, and split that total evenly between friends.";

const SHOP = {
  "package.json": JSON.stringify({
    name: "shop",
    type: "module",
    scripts: { test: "node --test", lint: "node -c src/cart.js" },
  }),
  "README.md": "# Shop\n\nA cart that adds up in cents.\n",
  "src/cart.js": "export const total = (items) => items.reduce((sum, { cents, count }) => sum + cents * count, 0);\n",
  "test/cart.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/cart.js";

test("adds up", () => assert.equal(total([{ cents: 250, count: 2 }]), 500));
`,
};

export function measure() {
  const sent = run(SHOP);
  return [
    row("A feature of two stories: agent calls", sent.calls, "", { atMost: 7 }),
    row("The same run: characters sent to agents", sent.characters, "", { atMost: 70_000 }),
  ];
}

/** With the settings that `init` writes, so with proof, checks and review, and `guided` autonomy. */
function run(files) {
  const box = sandbox();
  const root = box.project(files);
  const calls = box.project();
  box.commit(root);
  box.cli(root, "init", "--scan", "--yes");
  box.commit(root);
  const command = [process.execPath, AGENT, calls];
  writeFiles(box.home, { ".bmad/swarm.yaml": JSON.stringify({ run: { runtime: "command", command } }) });
  const { status, stories } = JSON.parse(box.cli(root, "run", REQUEST, "--json"));
  assert.deepEqual([status, ...stories.map(({ proof }) => proof)], ["done", "proven", "proven"]);
  return sentIn(calls);
}
