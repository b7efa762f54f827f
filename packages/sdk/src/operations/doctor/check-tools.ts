import { type Diagnostic, isBmadError } from "@bmad/core";
import { findRepository, type Git, openGit, refuseOldGit, resolveCommit } from "@bmad/git";
import { agentVersion, describePayer, knownAgents, type Runtime } from "@bmad/runtimes";
import { openRuntimes } from "../../context/agents/runtimes.js";
import { trySandbox } from "../../context/agents/sandbox.js";
import type { Host } from "../../context/host.js";
import type { Project } from "../../context/project.js";
import { type Findings, findingOf, warning } from "./findings.js";

const NO_REPOSITORY = warning(
  "no-repository",
  "This is not a git repository, and runs need one.",
  "Run `git init`, and commit.",
);
const NO_COMMIT = warning("no-commit", "There is no commit for a run to start from.", "Commit your files.");

/** No agent has this name, so it gets the project's own runtime. */
const ANY_ROLE = "";

export async function checkGit(host: Host, root: string): Promise<Findings> {
  const git = openGit(root, host.env);
  const summary = await git.run(["--version"]);
  return { summary, diagnostics: [...(await checkVersion(git)), ...(await checkRepository(git))] };
}

async function checkVersion(git: Git): Promise<Diagnostic[]> {
  try {
    await refuseOldGit(git);
    return [];
  } catch (error) {
    if (!isBmadError(error, "git-too-old")) throw error;
    return [warning("old-git", error.message, error.hint)];
  }
}

async function checkRepository(git: Git): Promise<Diagnostic[]> {
  if (!(await findRepository(git))) return [NO_REPOSITORY];
  return (await resolveCommit(git, "HEAD")) ? [] : [NO_COMMIT];
}

export async function checkRuntimes(host: Host, { config }: Project): Promise<Findings> {
  if (config.run.workers) return { skipped: "the agents run on workers" };
  const withTheirOwn = Object.entries(config.agents)
    .filter(([, { enabled, runtime, command }]) => enabled && (runtime ?? command))
    .map(([role]) => role);
  const runtimes = openRuntimes(host, config);
  const started = new Map<Runtime, Promise<Runtime>>();
  const start = (runtime: Runtime): Promise<Runtime> => {
    // A program that swarm.yaml names is the project's code, which doctor never runs.
    const known = knownAgents.find((name) => name === runtime.name);
    if (known && !started.has(runtime)) {
      started.set(
        runtime,
        agentVersion(known, host.env).then(() => runtime),
      );
    }
    return started.get(runtime) ?? Promise.resolve(runtime);
  };
  const results = await Promise.allSettled(
    [ANY_ROLE, ...withTheirOwn].map((role) => runtimes.forRole(role).then(start)),
  );
  await runtimes.close();
  const names = results.flatMap((result) => (result.status === "fulfilled" ? result.value.name : []));
  const failures = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
  const distinct = [...new Set(names)];
  const payers = await Promise.all(distinct.map((name) => describePayer(name, host.env, host.home)));
  const summary = [distinct.join(", "), payers.filter(Boolean).join(" ")].filter(Boolean).join(". ");
  return { summary, diagnostics: [...new Set(failures)].map(findingOf) };
}

export async function checkSandbox(host: Host, { root, config }: Project): Promise<Findings> {
  if (config.run.workers) return { skipped: "each worker starts its own" };
  if (!config.run.sandbox) return { skipped: "it is turned off, so agents and tests can reach all that you can" };
  const problem = await trySandbox(host, root, config.run.sandbox);
  return { summary: problem ? "" : "it holds", diagnostics: problem ? [findingOf(problem)] : [] };
}
