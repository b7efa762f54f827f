import { delimiter, join } from "node:path";
import type { Diagnostic, Severity } from "@bmad/core";
import { type Change, type FilePlan, findDisabledHooks, hasLock } from "@bmad/generators";
import { hookLauncher } from "@bmad/hooks";
import { isInstalled } from "@bmad/runtimes";
import { planGeneration } from "../../context/generation/generation.js";
import type { Host } from "../../context/host.js";
import { openSharedProject, type Project } from "../../context/project.js";
import { type Findings, findingOf, UPDATE, warning } from "./findings.js";

const SETTINGS = ".claude/settings.json";
const NOT_INITIALISED = warning(
  "not-initialised",
  "No agents or hooks have been generated. `run` works without them; `start` needs them.",
  "Run: bmad-swarm init",
);
const CLI_NOT_FOUND = warning(
  "cli-not-found",
  "bmad-swarm is not on PATH or in node_modules/.bin, so the hooks work only in a session that `start` opens.",
  "Install it from its git URL or a tarball, globally or as a dev dependency. It is not on npm.",
);

/** What `update` would do and report, or `undefined` if nothing has been generated. */
export async function planUpdate(host: Host, root: string): Promise<FilePlan | undefined> {
  if (!(await hasLock(host.fs, root))) return undefined;
  try {
    return await planGeneration(host, await openSharedProject(host));
  } catch (error) {
    return { changes: [], diagnostics: [findingOf(error)] };
  }
}

export async function checkHooks(host: Host, { root, config }: Project, update?: FilePlan): Promise<Findings> {
  if (!config.targets.includes("claude")) return { skipped: "claude is not a target" };
  if (!update) return { skipped: "nothing is generated yet" };
  if (update.interimLock === undefined) return { skipped: "the generated files cannot be worked out" };
  const stale = findDrift(update, concernsHooks, "error");
  const disabled = (await findDisabledHooks(host.fs, root)).filter(
    ({ code, file }) => !stale.some((each) => each.code === code && each.file === file),
  );
  const PATH = [host.env.PATH, join(root, "node_modules/.bin")].join(delimiter);
  const unreachable = (await isInstalled("bmad-swarm", { PATH })) ? [] : [CLI_NOT_FOUND];
  return { summary: SETTINGS, diagnostics: [...stale, ...disabled, ...unreachable] };
}

export function checkDrift(update?: FilePlan): Findings {
  const diagnostics = update ? findDrift(update, (path) => !concernsHooks(path), "warning") : [NOT_INITIALISED];
  return { summary: diagnostics.length === 0 ? "generated files match the configuration" : "", diagnostics };
}

function concernsHooks(path?: string): boolean {
  return path === SETTINGS || path === hookLauncher().path;
}

function findDrift(
  { changes, diagnostics }: FilePlan,
  concerns: (path?: string) => boolean,
  severity: Severity,
): Diagnostic[] {
  return [
    ...changes.filter(({ path }) => concerns(path)).map((change) => outOfDate(change, severity)),
    ...diagnostics.filter(({ file }) => concerns(file)),
  ];
}

function outOfDate({ path, action }: Change, severity: Severity): Diagnostic {
  const state = { create: "is missing", update: "is out of date", delete: "is no longer generated" }[action];
  return { code: "out-of-date", severity, message: `This file ${state}.`, hint: UPDATE, file: path };
}
