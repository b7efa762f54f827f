// How `status` and `check` grow with the plan, from process start to exit.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { CLI, medianMs, report, scratch, writeFiles } from "./measure.mjs";

const STORIES_PER_EPIC = 10;

function planFiles(count) {
  const [prd, epics, sprint] = [["# Ledger\n\n## Requirements\n"], ["# Epics\n"], ["development_status:"]];
  for (let index = 0; index < count; index++) {
    const [epic, number] = [Math.floor(index / STORIES_PER_EPIC) + 1, (index % STORIES_PER_EPIC) + 1];
    prd.push(`- FR${index + 1}: A keeper can post entry number ${index} to the ledger.`);
    if (number === 1) epics.push(`## Epic ${epic}: Book ${epic}\n`);
    epics.push(
      `### Story ${epic}.${number}: Post entry ${index}\n\nAs a keeper, I want it on record (FR${index + 1}).\n`,
      "**Acceptance Criteria:**\n\n1. The entry is listed.\n2. The balance includes it.\n",
      `**Prerequisites:** ${number === 1 ? "None" : `Story ${epic}.${number - 1}`}\n`,
    );
    sprint.push(`  ${epic}-${number}-post-entry: ${index < count / 2 ? "done" : "backlog"}`);
  }
  return {
    "artifacts/planning/prd.md": prd.join("\n"),
    "artifacts/implementation/epics.md": epics.join("\n"),
    "artifacts/implementation/sprint-status.yaml": sprint.join("\n"),
  };
}

const { base, env } = scratch();
for (const count of [100, 1000, 10_000]) {
  const root = join(base, String(count));
  writeFiles(root, planFiles(count));
  for (const command of ["status", "check"]) {
    const run = () => execFileSync(process.execPath, [CLI, "-C", root, command], { env });
    report(`\`${command}\`, ${count.toLocaleString("en")} stories`, await medianMs(run, 5), "ms");
  }
}
