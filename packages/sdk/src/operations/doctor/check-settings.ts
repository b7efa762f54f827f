import type { Diagnostic } from "@bmad/core";
import { openGit, type PinChange } from "@bmad/git";
import { detectCommands, withoutReport } from "@bmad/scanner";
import { settingsOf } from "../../config/run-options.js";
import type { Host } from "../../context/host.js";
import type { Project } from "../../context/project.js";
import { pinSources } from "../../context/sources/pins.js";
import { type Findings, UPDATE, warning } from "./findings.js";

const NO_TEST_COMMAND = warning(
  "no-test-command",
  "No test command is set or detected.",
  "Set run.test in swarm.yaml. A project with no tests needs none: its first story sets them up.",
);

export async function checkConfig(host: Host, { root, config, layers, diagnostics }: Project): Promise<Findings> {
  const files = layers.map(({ file }) => file).join(" and ") || "the defaults";
  const test = config.run.test ?? (await detectCommands(host.fs, root, { git: openGit(root, host.env) })).test;
  if (test !== undefined) return { summary: `${files}; tests run with ${withoutReport(test)}`, diagnostics };
  const missing = settingsOf(config).requireTests ? [NO_TEST_COMMAND] : [];
  return { summary: files, diagnostics: [...diagnostics, ...missing] };
}

export async function checkRemotes(host: Host, project: Project): Promise<Findings> {
  const { remotes } = project.config.sources;
  if (remotes.length === 0) return { skipped: "none is configured" };
  const { changes, diagnostics } = await pinSources(host, project, { move: true });
  return { summary: `${remotes.length} configured`, diagnostics: [...diagnostics, ...changes.map(describePin)] };
}

function describePin({ remote, from, to }: PinChange): Diagnostic {
  if (from === null) {
    return warning("remote-unpinned", `${remote} is not pinned, so teammates may get other bytes.`, UPDATE);
  }
  const message = `${remote} is pinned at ${from.slice(0, 7)}, and is now at ${to.slice(0, 7)}.`;
  return { code: "remote-moved", severity: "info", message, hint: `${UPDATE} --sources` };
}
