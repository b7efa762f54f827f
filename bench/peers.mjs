// Whole commands, from process start to exit, taking turns with OpenSpec's and with a Node that does nothing.
import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { medianMs, observe } from "./support/measure.mjs";
import { typicalProject } from "./support/plans.mjs";
import { CLI, sandbox, writeFiles } from "./support/sandbox.mjs";
import { ratioRow, row } from "./support/table.mjs";

const OPENSPEC = fileURLToPath(new URL("node_modules/@fission-ai/openspec/bin/openspec.js", import.meta.url));

const CHANGE = {
  "proposal.md":
    "## Why\n\nKeepers need every entry on record before the books can be closed.\n\n## What Changes\n\n- Add posting.\n",
  "design.md": "## Context\n\nEntries go to one journal.\n",
  "tasks.md": "## 1. Posting\n\n- [ ] 1.1 Post an entry\n",
  "specs/ledger/spec.md": `## ADDED Requirements

### Requirement: Posting

The ledger SHALL list a posted entry.

#### Scenario: An open book

- **WHEN** a keeper posts an entry
- **THEN** it is listed
`,
};

export async function measure() {
  const box = sandbox();
  Object.assign(box.env, { OPENSPEC_TELEMETRY: "0", DO_NOT_TRACK: "1", OPENSPEC_NO_UPDATE_CHECK: "1" });
  return [...(await reading(box)), ...(await starting(box))];
}

async function reading(box) {
  const [ours, theirs] = [box.project(typicalProject()), box.project()];
  const openspec = (...args) => box.node(theirs, [OPENSPEC, ...args]);
  openspec("init", "--tools", "none");
  openspec("new", "change", "posting");
  writeFiles(join(theirs, "openspec/changes/posting"), CHANGE);

  const status = () => assert.match(box.cli(ours, "status"), /Stories: 4 of 7 done/);
  const check = () => assert.match(box.cli(ours, "check"), /Passed/);
  const ms = await medianMs(15, {
    status,
    peerStatus: () => assert.match(openspec("status", "--change", "posting"), /4\/4 artifacts/),
    check,
    peerCheck: () => assert.match(openspec("validate", "posting"), /is valid/),
  });
  return [
    ratioRow("`status`, against `openspec status`", ms.status, ms.peerStatus, 1),
    ratioRow("`check`, against `openspec validate`", ms.check, ms.peerCheck, 1),
    row("`status`: peak memory", (await observe(box, ours, ["status"])).megabytes, "MB"),
  ];
}

async function starting(box) {
  const cwd = box.project();
  box.cli(cwd, "init", "--yes");
  const event = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Write", cwd });
  const ms = await medianMs(41, {
    node: () => box.node(cwd, ["-e", "0"]),
    version: () => box.cli(cwd, "--version"),
    script: () => box.node(cwd, [".claude/hooks/bmad-swarm.mjs"], event),
    hook: () => box.node(cwd, [CLI, "hook"], event),
  });
  return [
    ratioRow("`--version` against `node -e 0`", ms.version, ms.node, 1.5),
    ratioRow("The generated hook, idle, against `node -e 0`", ms.script, ms.node, 2),
    ratioRow("`hook`, idle, against `node -e 0`", ms.hook, ms.node, 2),
  ];
}
