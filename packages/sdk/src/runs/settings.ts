import type { StoredPlan } from "@bmad/artifact-store";
import { artifactSchemas, qualityGates, templateTasks } from "@bmad/method";
import { entries, parseTemplate, phases, roles } from "@bmad/planner";
import { type Intent, type Playbook, programFiles, type Safeguards, type Settings } from "@bmad/runner";
import * as z from "zod";
import { durationMs, type SwarmConfig } from "../config/schema.js";
import { planOptions } from "../plans/plan-options.js";
import type { Project } from "../project.js";
import { gateOptions } from "../reading/gate-options.js";

const MAX_REQUEST = 100_000;

export const intentInput = z.object({
  request: z.string().trim().min(1, "Say what you want, or leave the request out").max(MAX_REQUEST).optional(),
  entry: z.enum(entries).optional(),
  epics: z.array(z.string()).default([]),
  stories: z.array(z.string()).default([]),
  inOrder: z.boolean().default(false),
  built: z.boolean().optional(),
  stale: z.boolean().optional(),
  stream: z.string().optional(),
});

export function intentOf({
  request,
  entry,
  epics,
  stories,
  inOrder,
  built,
  stale,
}: z.output<typeof intentInput>): Intent {
  return { request, entry, epics, stories, inOrder, built: built || undefined, stale: stale || undefined };
}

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
    ...safeguardsOf(config),
    setup: run.setup?.trim() || undefined,
    test: run.test?.trim() || undefined,
    testFiles: run.test_files?.trim() || undefined,
    checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
    allowFiles: run.allow_files,
    copy: run.copy,
    program: programFiles([run, ...Object.values(agents)].flatMap(({ command = [] }) => command)),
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

export function safeguardsOf({ run }: SwarmConfig): Safeguards {
  return {
    budgetTokens: run.budget_tokens,
    budgetMs: run.budget_time === undefined ? undefined : durationMs(run.budget_time),
    maxWaitMs: durationMs(run.max_wait),
    sandboxed: Boolean(run.sandbox),
  };
}

/** A worktree has no `swarm.yaml` until that is committed, so agents cannot be left to read these there. */
function aboutProject({ project, stack }: SwarmConfig): string[] {
  const { additional, ...main } = stack;
  const facts = { ...project, ...main, "also uses": additional.join(", ") };
  return Object.entries(facts).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
}

const FIRST_SETTINGS = `# Settings for bmad-swarm. \`bmad-swarm config --explain\` lists the rest.
methodology:
  quality:
    require_proof: true  # send a story back unless its tests fail without its code
`;

/** A project that starts from nothing requires proof, unless its user has said otherwise. */
export function firstSettings({ config, layers }: Project): Settings["firstSettings"] {
  const isDecided =
    config.methodology.quality.require_proof === false || layers.some(({ file }) => file === "swarm.yaml");
  return isDecided ? undefined : { path: "swarm.yaml", text: FIRST_SETTINGS };
}

export function playbook(): Playbook {
  const { prd, architecture, epic, story, "product-brief": brief } = artifactSchemas;
  return {
    template: parseTemplate(templateTasks("full-lifecycle")),
    guides: {
      brief,
      prd: `${prd}\n${qualityGates.prd}`,
      architecture: `${architecture}\n${qualityGates.architecture}`,
      epics: `${epic}\n${qualityGates.story}`,
      story: `${story}\n${qualityGates.story}`,
    },
  };
}
