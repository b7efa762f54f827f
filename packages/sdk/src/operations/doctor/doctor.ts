import { findProjectRoot } from "@bmad/artifact-store";
import { type Diagnostic, hasErrors } from "@bmad/core";
import type { RunControls } from "@bmad/runner";
import * as z from "zod";
import type { Host } from "../../context/host.js";
import { defineOperation } from "../../context/operation.js";
import { openProject, type Project } from "../../context/project.js";
import { checkDrift, checkHooks, planUpdate } from "./check-generated.js";
import { checkConfig, checkRemotes } from "./check-settings.js";
import { checkGit, checkRuntimes, checkSandbox } from "./check-tools.js";
import { checkWorkers } from "./check-workers.js";
import { type Findings, findingOf } from "./findings.js";

export interface Check {
  name: "git" | "config" | "runtimes" | "sandbox" | "remotes" | "hooks" | "drift" | "workers" | "preflight";
  status: "ok" | "warning" | "error" | "skipped";
  /** What was found, or why nothing was looked for. */
  summary: string;
  /** Each has its remedy as `hint`. */
  diagnostics: Diagnostic[];
}

export interface DoctorResult {
  /** Whether no check found an error. */
  ok: boolean;
  checks: Check[];
  diagnostics: Diagnostic[];
}

const NEEDED_TO_RUN: Check["name"][] = ["git", "config", "sandbox", "workers"];

const input = z.object({ quick: z.boolean().optional().describe("Run none of the project's commands.") });

/** Checks what the other commands rely on, and that a run would start. It starts no agent, and changes no file of the project. */
export const doctor = defineOperation(input, async (host, { quick }, controls?: RunControls): Promise<DoctorResult> => {
  const root = await findProjectRoot(host.fs, host.cwd, host.home);
  const checks = [
    await judge("git", checkGit(host, root)),
    ...(await openProject(host).then((project) => checkProject(host, project), withoutProject)),
  ];
  if (!quick) checks.push(toCheck("preflight", await preflight(host, checks, controls)));
  const diagnostics = checks.flatMap((check) => check.diagnostics);
  return { ok: !hasErrors(diagnostics), checks, diagnostics };
});

async function preflight(host: Host, earlier: readonly Check[], controls: RunControls | undefined): Promise<Findings> {
  const stopper = earlier.find(({ name, status }) => status === "error" && NEEDED_TO_RUN.includes(name));
  if (stopper) return { skipped: `it needs the ${stopper.name} check to pass` };
  // The runner is large, and a quick check needs none of it.
  const { checkPreflight } = await import("./check-preflight.js");
  return checkPreflight(host, await openProject(host), controls);
}

async function checkProject(host: Host, project: Project): Promise<Check[]> {
  const update = await planUpdate(host, project.root);
  return [
    await judge("config", checkConfig(host, project)),
    await judge("runtimes", checkRuntimes(host, project)),
    await judge("sandbox", checkSandbox(host, project)),
    await judge("remotes", checkRemotes(host, project)),
    await judge("hooks", checkHooks(host, project, update)),
    toCheck("drift", checkDrift(update)),
    ...(project.config.run.workers ? [await judge("workers", checkWorkers(host, project))] : []),
  ];
}

function withoutProject(error: unknown): Check[] {
  const others = ["runtimes", "remotes", "hooks", "drift"] as const;
  return [
    failed("config", error),
    ...others.map((name) => toCheck(name, { skipped: "the configuration cannot be read" })),
  ];
}

/** A check that fails is itself a finding, and does not stop the others. */
function judge(name: Check["name"], looking: Promise<Findings>): Promise<Check> {
  return looking.then(
    (findings) => toCheck(name, findings),
    (error: unknown) => failed(name, error),
  );
}

function failed(name: Check["name"], error: unknown): Check {
  return toCheck(name, { summary: "", diagnostics: [findingOf(error)] });
}

function toCheck(name: Check["name"], findings: Findings): Check {
  if ("skipped" in findings) return { name, status: "skipped", summary: findings.skipped, diagnostics: [] };
  const severities = new Set(findings.diagnostics.map(({ severity }) => severity));
  const worst = (["error", "warning"] as const).find((severity) => severities.has(severity));
  return { name, status: worst ?? "ok", ...findings };
}
