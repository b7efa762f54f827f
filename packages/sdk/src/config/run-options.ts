import type { StoredPlan } from "@bmad/artifact-store";
import { phases, roles } from "@bmad/planner";
import { programFiles, type Runner, type Settings } from "@bmad/runner";
import { runtimeOfRole } from "./agent-options.js";
import { gateOptions, planOptions } from "./plan-options.js";
import { durationMs, type SwarmConfig } from "./schema.js";

/** `pinned` is the checkout's, since the choice of an initiative is seldom committed. */
export function settingsOf(config: SwarmConfig, pinned?: StoredPlan["pinned"]): Settings {
  const { methodology, run, agents } = config;
  const { quality } = methodology;
  const checks = Object.entries(run.checks ?? {}).filter(([, command]) => command.trim() !== "");
  return {
    parallel: methodology.phases.implementation.parallel_devs,
    parallelTests: run.parallel_tests,
    maxAttempts: run.max_attempts,
    timeoutMs: durationMs(run.task_timeout),
    budgetUsd: run.budget_usd,
    budgetTokens: run.budget_tokens,
    budgetMs: run.budget_time === undefined ? undefined : durationMs(run.budget_time),
    maxWaitMs: durationMs(run.max_wait),
    sandboxed: Boolean(run.sandbox),
    configured: {
      budgetUsd: run.budget_usd,
      requireProof: quality.require_proof,
      runtimes: Object.fromEntries(["orchestrator", ...roles].map((role) => [role, runtimeOfRole(config, role).name])),
    },
    setup: run.setup?.trim() || undefined,
    test: run.test?.trim() || undefined,
    testFiles: run.test_files?.trim() || undefined,
    checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
    generate: run.generate,
    skipsBuild: run.checks?.build?.trim() === "" || undefined,
    app: run.app,
    allowFiles: run.allow_files,
    copy: run.copy,
    services: Object.keys(run.services ?? {}).length > 0 ? run.services : undefined,
    detectsServices: run.services === undefined || undefined,
    prepare: run.prepare?.trim() || undefined,
    env: run.env,
    program: programFiles(
      [run, ...Object.values(agents), ...(run.fallback ?? [])].flatMap(({ command = [] }) => command),
    ),
    fallback: run.fallback,
    requireTests: quality.require_tests,
    requireProof: quality.require_proof,
    requireReview: quality.require_review,
    autonomy: methodology.autonomy,
    approve: quality.require_human_approval,
    disabledPhases: phases.filter((phase) => !methodology.phases[phase].enabled),
    team: roles.filter((role) => agents[role]?.enabled !== false),
    about: aboutProject(config),
    plan: { ...planOptions(config), ...pinned },
    gates: gateOptions(config),
  };
}

export function commitOptions({ git = {} }: SwarmConfig): Partial<NonNullable<Runner["commits"]>> {
  return { sign: git.sign, signOff: git.sign_off, hook: git.commit_msg_hook, message: git.message };
}

export function forgeOptions({ forge = {} }: SwarmConfig): Omit<NonNullable<Runner["forge"]>, "env"> {
  const { max_rounds: maxRounds, ...named } = forge;
  return { ...named, maxRounds };
}

/** A worktree has no `swarm.yaml` until that is committed, so agents cannot be left to read these there. */
function aboutProject({ project, stack }: SwarmConfig): string[] {
  const { additional, ...main } = stack;
  const about = { ...project, ...main, "also uses": additional.join(", ") };
  return Object.entries(about).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
}
