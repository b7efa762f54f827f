import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Sandbox } from "../support/sandbox.js";
import { cli } from "./support/command.js";
import { sweep } from "./support/sweep.js";

const OTHERS = ["orchestrator", "ideator", "researcher", "strategist", "architect"];
const QA = ".claude/agents/qa.md";
const interim = /swarm\.lock$/;

/** Each further agent would only repeat the operations of the first. */
function team(settings: string) {
  return `# MINE-config\nagents:\n${OTHERS.map((name) => `  ${name}: {enabled: false}\n`).join("")}${settings}`;
}

function writeOwnFiles(box: Sandbox) {
  box.write({
    "CLAUDE.md": "# MINE-guide\r\nwith no final break",
    ".claude/settings.json": '{\n\t"permissions": { "deny": ["MINE-rule"] }\n}',
    ".claude/agents/reviewer.md": "MINE-reviewer",
  });
  chmodSync(join(box.project, "CLAUDE.md"), 0o600);
}

async function initialise(box: Sandbox, config: Record<string, string> = { "swarm.yaml": team("") }) {
  writeOwnFiles(box);
  box.write(config);
  expect(await cli(box, ["init", "--yes"])).toMatchObject({ exitCode: 0 });
}

function editQa(box: Sandbox) {
  box.write({ [QA]: `${box.read(QA)}MINE-edit\n` });
}

sweep("init", {
  prepare(box) {
    writeOwnFiles(box);
    box.write({ "package.json": '{ "name": "shop", "scripts": { "test": "node --test" } }' });
  },
  command: ["init", "--yes"],
  reaches: [/^rename project\/swarm\.yaml/, /^rename project\/CLAUDE\.md/, /^mkdir project\/artifacts/],
});

sweep("update", {
  async prepare(box) {
    await initialise(box);
    editQa(box);
    box.write({ "swarm.yaml": team("  developer: {enabled: false}\n") });
  },
  command: ["update", "--force"],
  reaches: [
    /^open project\/\.swarm-busy/,
    /^rename .*qa\.md\.\*\.bak/,
    /^rm .*developer\.md/,
    /^rename project\/CLAUDE\.md/,
  ],
  interim,
});

sweep("eject", {
  async prepare(box) {
    await initialise(box);
    editQa(box);
  },
  command: ["eject", "agent", "qa"],
  reaches: [/^rename project\/overrides\/agents/, /^rename project\/swarm\.lock/],
  interim,
});

sweep("remove", {
  async prepare(box) {
    await initialise(box);
    editQa(box);
  },
  command: ["remove", "--yes"],
  reaches: [/^rename project\/CLAUDE\.md/, /^rmdir /, /^rm project\/swarm\.lock #/],
});
