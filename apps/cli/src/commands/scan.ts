import { type ScanResult, scan } from "@bmad/sdk";
import type { Command } from "../command.js";
import { changesOutput } from "../render/changes.js";
import { columns } from "../render/columns.js";
import { printable } from "../render/diagnostics.js";
import { DRY_RUN_FLAG } from "../shared-flags.js";

export const command: Command = {
  summary: "Describe the codebase in project-context.md",
  flags: DRY_RUN_FLAG,
  example: "scan",
  async run({ host, flags }) {
    const result = await scan(host, { dryRun: flags.has("dry-run") });
    return changesOutput(result, { before: summary(result), idle: `${result.path} is up to date.` });
  },
};

function summary({ type, stack, commands, packages, tests, documents, history }: ScanResult): string {
  const technologies = [stack.language, stack.framework, stack.database, stack.testing, ...stack.additional];
  const rows = {
    Type: type,
    Stack: technologies.filter(Boolean).join(", "),
    Packages: packages.length > 1 ? String(packages.length) : undefined,
    "Set up with": commands.setup,
    "Test with": commands.test ?? "nothing found; set run.test in swarm.yaml",
    "Test some files with": commands.testFiles,
    "Test files": String(tests.files),
    Documents: String(documents.length),
    "Commits read": history && String(history.commits),
  };
  return columns(Object.entries(rows).flatMap(([label, value]) => (value ? [[label, printable(value)]] : [])));
}
