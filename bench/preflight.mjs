// From the start of `run` to its first agent, on the reference app with its real dependencies, sandbox and database.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { CLI, sandbox, writeFiles } from "./support/sandbox.mjs";
import { row } from "./support/table.mjs";

const APP = new URL("../e2e/reference-app/project", import.meta.url);
/** What npm needs to reach this machine's registry. */
const REGISTRY = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "npm_config_registry", "HTTPS_PROXY", "NO_PROXY"];
/** It stops the run, with the time at which it started. */
const AGENT = `require("fs").writeFileSync(process.env.BMAD_RESULT, JSON.stringify({ blocker: String(Date.now()) }))`;

export function measure() {
  const box = sandbox();
  delete box.env.BMAD_NO_SANDBOX;
  for (const name of REGISTRY) if (process.env[name]) box.env[name] = process.env[name];
  const settings = { run: { runtime: "command", command: ["node", "-e", AGENT] } };
  writeFiles(box.home, { ".bmad/swarm.yaml": JSON.stringify(settings) });
  const root = box.project();
  cpSync(APP, root, { recursive: true });
  box.cli(root, "init", "--yes");
  box.commit(root);

  const untilAgent = () => {
    const start = Date.now();
    const { stdout } = spawnSync(process.execPath, [CLI, "run", "--story", "1.1", "--json"], {
      cwd: root,
      env: box.env,
    });
    const { decisions } = JSON.parse(stdout.toString());
    assert.equal(decisions?.length, 1, stdout.toString());
    box.cli(root, "discard", "--yes");
    return (Number(/\d{13}/.exec(decisions[0].question)[0]) - start) / 1000;
  };
  return [
    row("Until the first agent starts, the first time", untilAgent(), "s"),
    row("The same, on a commit that was checked", untilAgent(), "s", { atMost: 2 }),
  ];
}
