import { findProjectRoot } from "@bmad/artifact-store";
import { type Diagnostic, hasErrors, isBmadError } from "@bmad/core";
import { findRepository, openGit, resolveCommit } from "@bmad/git";
import { detectCommands } from "@bmad/scanner";
import * as z from "zod";
import type { Host } from "../host.js";
import { defineOperation } from "../operation.js";
import { openProject, type Project } from "../project.js";
import { openRuntimes } from "../runtimes/open-runtimes.js";
import { pinSources } from "../sources/pins.js";
import { checkDrift, checkHooks } from "./check-generated.js";
import { type Findings, finding, UPDATE } from "./findings.js";
import { type Generation, openSharedProject, planGeneration } from "./generation.js";

export interface Check {
  name: "git" | "config" | "runtimes" | "remotes" | "hooks" | "drift";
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

const MIN_GIT = "2.38";

/** Checks what the other commands rely on. It writes nothing into the project. */
export const doctor = defineOperation(z.object({}), async (host): Promise<DoctorResult> => {
  const root = await findProjectRoot(host.fs, host.cwd, host.home);
  const opening = openProject(host);
  const project = await opening.catch(() => undefined);
  const withProject = (work: (project: Project) => Promise<Findings>) => async (): Promise<Findings> =>
    project ? work(project) : { skipped: "the configuration cannot be read" };
  let generation: Promise<Generation> | undefined;
  const pending = (): Promise<Generation> =>
    (generation ??= openSharedProject(host).then((shared) => planGeneration(host, shared)));

  const checks = [
    await check("git", () => checkGit(host, root)),
    await check("config", async () => checkConfig(host, await opening)),
    await check(
      "runtimes",
      withProject((opened) => checkRuntimes(host, opened)),
    ),
    await check(
      "remotes",
      withProject((opened) => checkRemotes(host, opened)),
    ),
    await check(
      "hooks",
      withProject((opened) => checkHooks(host, opened, pending)),
    ),
    await check(
      "drift",
      withProject((opened) => checkDrift(host, opened, pending)),
    ),
  ];
  const diagnostics = checks.flatMap((each) => each.diagnostics);
  return { ok: !hasErrors(diagnostics), checks, diagnostics };
});

async function check(name: Check["name"], look: () => Promise<Findings>): Promise<Check> {
  const findings = await look().catch(
    (error: unknown): Findings => ({ summary: "", diagnostics: [diagnosticOf(error)] }),
  );
  if ("skipped" in findings) return { name, status: "skipped", summary: findings.skipped, diagnostics: [] };
  const worst = (["error", "warning"] as const).find((level) =>
    findings.diagnostics.some(({ severity }) => severity === level),
  );
  return { name, status: worst ?? "ok", ...findings };
}

function diagnosticOf(error: unknown): Diagnostic {
  if (!isBmadError(error)) throw error;
  // With no agent chosen and none installed, all but `run` and `start` still work.
  return finding(error.code === "no-runtime" ? "warning" : "error", error.code, error.message, error.hint);
}

async function checkGit(host: Host, root: string): Promise<Findings> {
  const git = openGit(root, host.env);
  const summary = await git.run(["--version"]);
  const diagnostics: Diagnostic[] = [];
  if ((/\d+\.\d+/.exec(summary)?.[0] ?? MIN_GIT).localeCompare(MIN_GIT, "en", { numeric: true }) < 0) {
    diagnostics.push(
      finding(
        "warning",
        "old-git",
        "This git cannot try a merge without a checkout.",
        `Install git ${MIN_GIT} or later.`,
      ),
    );
  }
  if (!(await findRepository(git))) {
    diagnostics.push(
      finding(
        "warning",
        "no-repository",
        "This is not a git repository, and runs need one.",
        "Run `git init`, and commit.",
      ),
    );
  } else if (!(await resolveCommit(git, "HEAD"))) {
    diagnostics.push(
      finding("warning", "no-commit", "There is no commit for a run to start from.", "Commit your files."),
    );
  }
  return { summary, diagnostics };
}

async function checkConfig(host: Host, { root, config, layers, diagnostics }: Project): Promise<Findings> {
  const test = config.run.test ?? (await detectCommands(host.fs, root)).test;
  const files = layers.map(({ file }) => file).join(" and ") || "the defaults";
  const untested = test === undefined && config.methodology.quality.require_tests;
  const hint = "Set run.test in swarm.yaml. A project with no code yet needs none: its first story sets up the tests.";
  return {
    summary: test === undefined ? files : `${files}; tests run with ${test}`,
    diagnostics: [
      ...diagnostics,
      ...(untested ? [finding("warning", "no-test-command", "No test command is set or detected.", hint)] : []),
    ],
  };
}

async function checkRuntimes(host: Host, { config }: Project): Promise<Findings> {
  const runtimes = openRuntimes(host, config);
  const special = Object.entries(config.agents).filter(
    ([, { enabled, runtime, command }]) => enabled && (runtime ?? command),
  );
  // No agent is named "", so that role gets the project's own runtime.
  const results = await Promise.allSettled(
    ["", ...special.map(([role]) => role)].map((role) => runtimes.forRole(role)),
  );
  await runtimes.close();
  const names = results.flatMap((result) => (result.status === "fulfilled" ? result.value.name : []));
  const failures = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
  return { summary: [...new Set(names)].join(", "), diagnostics: [...new Set(failures)].map(diagnosticOf) };
}

async function checkRemotes(host: Host, project: Project): Promise<Findings> {
  const { length } = project.config.sources.remotes;
  if (length === 0) return { skipped: "none is configured" };
  const { changes, diagnostics } = await pinSources(host, project, { move: true });
  const moved = changes.map(({ remote, from, to }) =>
    from === null
      ? finding("warning", "remote-unpinned", `${remote} is not pinned, so teammates may get other bytes.`, UPDATE)
      : finding(
          "info",
          "remote-moved",
          `${remote} is pinned at ${from.slice(0, 7)}, and is now at ${to.slice(0, 7)}.`,
          `${UPDATE} --sources`,
        ),
  );
  return { summary: `${length} configured`, diagnostics: [...diagnostics, ...moved] };
}
