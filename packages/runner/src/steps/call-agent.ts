import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type ChangeUnderReview, composeBrief, type PlanTask, taskLabel } from "@bmad/planner";
import { guideFor, storyIds } from "../briefing.js";
import { answerRequest, interruptionOf } from "../rules/answers.js";
import { outputOf, roleFor } from "../rules/pipeline.js";
import type { Run } from "../run.js";
import type { Facts } from "../state/events.js";
import type { Commands } from "../state/spec.js";
import { answerText, turnKey } from "../state/state.js";
import type { AgentJob, AgentResult, Job } from "../worker/jobs.js";
import type { StepOutcome } from "./outcome.js";

const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 15 * 60_000;

/** A project with no code has no commands that work, until the task that sets them up has found them. */
export function commandsOf(run: Run, task: PlanTask): Commands {
  const { setup, test } = run.settings;
  return run.spec.greenfield ? (run.recordOf(task).facts.commands ?? {}) : { setup, test };
}

export function jobFor(run: Run, task: PlanTask): Job {
  const { facts, attempt, step = "work" } = run.recordOf(task);
  return {
    workspace: task.id,
    commit: facts.commit ?? run.tip,
    commands: commandsOf(run, task),
    log: { task: task.id, attempt, step },
  };
}

export interface Call {
  step: "work" | "review";
  /** Whether the agent's changes are kept. */
  edits: boolean;
  change?: ChangeUnderReview;
}

/** Calls the task's agent until it has had a fair turn, and gives what it left to `judge`. */
export async function callAgent(
  run: Run,
  task: PlanTask,
  call: Call,
  judge: (result: AgentResult) => StepOutcome,
): Promise<StepOutcome> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    if (run.costUsd >= (run.settings.budgetUsd ?? Infinity)) run.windDown(overBudget(run));
    if (run.halt) return { type: "paused" };
    const result = await run.worker.runAgent(agentJob(run, task, call), run.watch(task.id));
    const facts: Facts = result.work ? { ...result.work, restore: [], rebase: false } : {};
    if (result.outcome !== "rate-limit") {
      const outcome = outcomeOf(run, task, call, result) ?? judge(result);
      return { ...outcome, facts: { ...facts, ...outcome.facts } };
    }
    await run.record({ type: "noted", task: task.id, facts });
    await run.record({ type: "rate-limited", task: task.id, waitMs: result.retryAfterMs ?? waitMs });
    await sleep(result.retryAfterMs ?? waitMs, undefined, { signal: run.signal }).catch(() => {});
  }
}

/** `undefined` for an agent that finished and has no question. */
function outcomeOf(
  run: Run,
  task: PlanTask,
  { step }: Call,
  { outcome, message, answer }: AgentResult,
): StepOutcome | undefined {
  if (outcome === "finished") {
    const decision = interruptionOf(task.id, answer);
    return decision && { type: "asked", decision };
  }
  if (outcome === "auth") run.stop({ status: "failed", reason: `The agent's key or login was refused: ${message}` });
  if (outcome === "budget") run.windDown(overBudget(run));
  if (run.signal.aborted || outcome === "budget") return { type: "paused" };
  const [firstLine, ...rest] = message.split("\n");
  return {
    type: "failed",
    reason: `The ${roleFor(step, task)} failed. ${firstLine}`,
    detail: rest.join("\n"),
    retryFrom: step,
  };
}

function overBudget({ settings }: Run): { status: "waiting"; reason: string } {
  return { status: "waiting", reason: `The budget of $${settings.budgetUsd} is used up.` };
}

function agentJob(run: Run, task: PlanTask, call: Call): AgentJob {
  const { facts } = run.recordOf(task);
  const { stream, settings } = run.spec;
  const relative = call.step === "work" ? outputOf(task, run.plan, run.spec.id) : undefined;
  const draft = relative === undefined ? undefined : run.draftOf(task);
  const output = draft && relative ? join(draft.root, relative) : relative;
  const change = {
    base: facts.base ?? run.tip,
    onto: facts.rebase ? run.tip : undefined,
    restore: facts.restore ?? [],
  };
  return {
    ...jobFor(run, task),
    key: turnKey(run.state, task.id),
    role: roleFor(call.step, task),
    brief: briefFor(run, task, call, output, draft?.root ?? stream?.planRoot),
    story: task.story,
    output,
    directories: draft ? [draft.root] : [],
    answer: answerRequest(call.step === "review" ? "review" : task.kind),
    budgetUsd: settings.budgetUsd === undefined ? undefined : settings.budgetUsd - run.costUsd,
    ...(call.edits && { change }),
  };
}

function briefFor(
  run: Run,
  task: PlanTask,
  { step, change }: Call,
  output: string | undefined,
  planRoot: string | undefined,
): string {
  const { facts, decisions } = run.recordOf(task);
  const { tasks } = run.state;
  const setbacks = (): string[] =>
    tasks.flatMap((each) => run.recordOf(each).setbacks.map(({ reason }) => `${taskLabel(each)}: ${reason}`));
  return composeBrief({
    task,
    step,
    plan: run.plan.plan,
    evidence: run.plan.evidence,
    trunk: run.plan.trunk,
    request: run.spec.intent.request,
    about: run.settings.about,
    stories: storyIds(tasks),
    planRoot,
    output,
    testCommand: commandsOf(run, task).test ?? run.settings.test,
    guide: guideFor(run.runner.playbook, task, step),
    change,
    feedback: facts.feedback,
    revising: facts.revising,
    answers: decisions.flatMap(({ question, answer }) => (answer ? { question, answer: answerText(answer) } : [])),
    setbacks: task.kind === "retrospective" ? setbacks() : undefined,
    autonomy: run.settings.autonomy,
  }).text;
}
