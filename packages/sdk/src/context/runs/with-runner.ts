import { BmadError, formatDiagnostic, toError } from "@bmad/core";
import { signsCommits, withoutKeyAgents } from "@bmad/git";
import type { Crew, RunControls, Runner } from "@bmad/runner";
import { checkServices, describePayer, keepAwake, type RuntimeName, runtimeNames } from "@bmad/runtimes";
import { defaultModel, permissionsFor } from "../../config/agent-options.js";
import { commitOptions, forgeOptions } from "../../config/run-options.js";
import { openRuntimes } from "../agents/runtimes.js";
import { launcherFor } from "../agents/sandbox.js";
import { openWorkers, remoteExecutor, remoteRuntimes } from "../agents/workers.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { repoOf } from "../repo.js";
import { loadTeam, type TeamMember } from "../sources/team.js";
import { openNotifier } from "./notify.js";
import { playbook } from "./playbook.js";

export interface RunnerOptions extends RunControls {
  /** In place of the configured runtimes. */
  runtime?: RuntimeName | undefined;
  /** No agent or command will be started, so no sandbox is needed. */
  idle?: boolean;
}

/** Calls `work` with a runner for the project, and closes the runtimes afterwards. */
export async function withRunner<T>(
  host: Host,
  project: Project,
  { runtime, idle, ...controls }: RunnerOptions,
  work: (runner: Runner) => Promise<T>,
): Promise<T> {
  const { config } = project;
  const repo = await repoOf(host, project);
  const workers = openWorkers(host, project, controls.onNotice);
  const launcher = idle || workers ? undefined : await launcherFor(host, repo, config.run.sandbox);
  if (!idle && !workers) await checkServices(config.run.services ?? {}, host.env);
  const notifier = openNotifier(host, project, controls);
  const configured = commitOptions(config);
  const commits = { ...configured, sign: await signsCommits(repo.git, { sign: configured.sign }) };
  const local = openRuntimes({ ...host, env: commits.sign ? withoutKeyAgents(repo.env) : repo.env }, config);
  const runtimes = workers ? remoteRuntimes(host, project, workers, local) : local;
  let team: Promise<TeamMember[]> | undefined;
  const announced = new Set<RuntimeName>();
  async function announcePayer(name: RuntimeName): Promise<void> {
    if (workers || announced.has(name)) return;
    announced.add(name);
    const payer = await describePayer(name, host.env, host.home);
    if (payer) controls.onNotice?.(payer);
  }
  const crew: Crew = {
    async member(role, earlier, fallback) {
      team ??= loadMembers(host, project, controls);
      const member = (await team).find(({ name }) => name === role);
      const chosen = runtimeNames.find((name) => name === (fallback?.runtime ?? runtime ?? earlier));
      if (member) {
        const agent = await runtimes.forRole(role, chosen, fallback?.command);
        await announcePayer(agent.name);
        const model = fallback ? fallback.model : (member.model ?? defaultModel(config, agent.name));
        return { prompt: member.prompt, model, runtime: agent };
      }
      const hint = `Enable \`agents.${role}\` in swarm.yaml${role === "orchestrator" ? ", or name the entry point with --entry" : ""}.`;
      throw new BmadError("agent-disabled", `This work needs the ${role}, who is disabled.`, { hint, kind: "usage" });
    },
    permissions: ({ setup, test }) => permissionsFor({ ...config, run: { ...config.run, setup, test } }),
  };
  const letSleep = keepAwake();
  try {
    return await work({
      ...controls,
      onEvent: notifier.onEvent,
      onAttention: notifier.onAttention,
      launcher,
      openExecutor: workers && remoteExecutor(project, workers, idle),
      repo,
      crew,
      commits,
      forge: { ...forgeOptions(config), env: host.env },
      playbook: playbook(),
    });
  } finally {
    letSleep();
    await Promise.all([runtimes.close(), notifier.finish()]);
  }
}

const MAX_WARNINGS = 3;

async function loadMembers(host: Host, project: Project, { onNotice }: RunControls): Promise<TeamMember[]> {
  const { members, diagnostics } = await loadTeam(host, project, { personal: true, headless: true });
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw toError(errors, { kind: "usage" });
  const warnings = diagnostics.filter(({ severity }) => severity === "warning");
  // Those of the team itself come last, after those of every skill that the project has installed.
  for (const warning of warnings.slice(-MAX_WARNINGS)) onNotice?.(formatDiagnostic(warning));
  const more = warnings.length - MAX_WARNINGS;
  if (more > 0) onNotice?.(`\`bmad-swarm list\` has ${more} more about the project's agents and workflows.`);
  return members;
}
