import { delimiter, join } from "node:path";
import type { Diagnostic, Severity } from "@bmad/core";
import { type Change, findDisabledHooks, hasLock } from "@bmad/generators";
import { hookLauncher } from "@bmad/hooks";
import { isInstalled } from "@bmad/runtimes";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { type Findings, finding, UPDATE } from "./findings.js";
import type { Generation } from "./generation.js";

function concernsHooks(path: string | undefined): boolean {
  return path === ".claude/settings.json" || path === hookLauncher().path;
}

function outOfDate({ path, action }: Change, severity: Severity): Diagnostic {
  const state = { create: "is missing", update: "is out of date", delete: "is no longer generated" }[action];
  return { ...finding(severity, "out-of-date", `This file ${state}.`, UPDATE), file: path };
}

export async function checkHooks(
  host: Host,
  { root, config }: Project,
  pending: () => Promise<Generation>,
): Promise<Findings> {
  if (!config.targets.includes("claude")) return { skipped: "claude is not a target" };
  if (!(await hasLock(host.fs, root))) return { skipped: "nothing is generated yet" };
  const generation = await pending().catch(() => undefined);
  if (generation?.interimLock === undefined) return { skipped: "the generated files cannot be worked out" };
  const reported = generation.diagnostics.filter(({ file }) => concernsHooks(file));
  const disabled = (await findDisabledHooks(host.fs, root)).filter(
    ({ code, file }) => !reported.some((each) => each.code === code && each.file === file),
  );
  const PATH = [host.env.PATH, join(root, "node_modules/.bin")].join(delimiter);
  const message =
    "bmad-swarm is not on PATH or in node_modules/.bin, so the hooks work only in a session that `start` opens.";
  const unreachable = (await isInstalled("bmad-swarm", { PATH }))
    ? []
    : [finding("warning", "cli-not-found", message, "Install bmad-swarm globally, or as a dev dependency.")];
  const stale = generation.changes
    .filter(({ path }) => concernsHooks(path))
    .map((change) => outOfDate(change, "error"));
  return { summary: ".claude/settings.json", diagnostics: [...stale, ...reported, ...disabled, ...unreachable] };
}

export async function checkDrift(host: Host, { root }: Project, pending: () => Promise<Generation>): Promise<Findings> {
  if (!(await hasLock(host.fs, root))) {
    const message = "No agents or hooks have been generated. `run` works without them; `start` needs them.";
    return { summary: "", diagnostics: [finding("warning", "not-initialised", message, "Run: bmad-swarm init")] };
  }
  const { changes, diagnostics } = await pending();
  const stale = changes.filter(({ path }) => !concernsHooks(path)).map((change) => outOfDate(change, "warning"));
  const summary = stale.length === 0 && diagnostics.length === 0 ? "generated files match the configuration" : "";
  return { summary, diagnostics: [...stale, ...diagnostics.filter(({ file }) => !concernsHooks(file))] };
}
