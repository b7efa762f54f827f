import { diff, resolveCommit } from "@bmad/git";
import { type BriefInput, type ChangeUnderReview, composeBrief, type PlanTask, taskLabel } from "@bmad/planner";
import { withoutReport } from "@bmad/scanner";
import type { AgentStep } from "../../engine/agents.js";
import { allowanceOf } from "../../engine/budget.js";
import type { ActionResult } from "../../engine/effects.js";
import type { TaskFacts } from "../../engine/events.js";
import { kindOf, outputOf, roleFor, storyIds } from "../../engine/kinds.js";
import { answerText, commandsOf, type EngineState, recordOf, turnKey, workOf } from "../../engine/state.js";
import { standingOf } from "../../engine/tasks.js";
import type { AgentResult } from "../../executor/jobs.js";
import {
  accountOf,
  answerRequest,
  interruptionOf,
  noteOf,
  parseProposal,
  parseRating,
  qaAnswerRequest,
  refusalOf,
} from "../../gates/answers.js";
import { originalOf } from "../../gates/document.js";
import type { Change } from "../../gates/gate.js";
import { gatesAt } from "../../gates/index.js";
import { proofForReviewer, type ReviewerProof } from "../../gates/proof.js";
import { guideFor, proofRulesFor } from "../../plan/briefing.js";
import { withHistory } from "../../plan/rebuilds.js";
import { revisionRequest } from "../../plan/revisions.js";
import type { PlanAccess } from "../../plan/store.js";
import type { ActionInput } from "./input.js";
import { changeOf, passGates } from "./judge.js";

/** The task's own agent has its turn. Nothing that it says is believed here: the later steps judge what it left. */
export async function work(input: ActionInput): Promise<ActionResult> {
  const { state, task, plan } = input;
  const { stored } = plan;
  const { original = task.document && originalOf(task, stored, state.spec.settings.gates) } = recordOf(
    state,
    task.id,
  ).facts;
  const result = await callAgent(input, "work");
  const facts = { ...result.work, original };
  const { answer, message } = result;
  const expected = kindOf(task).answer;
  const stopped = interruption(input, result, facts);
  if (stopped) return stopped;
  const account = accountOf(answer, message, recordOf(state, task.id).facts);
  if (!expected) {
    return { type: "passed", facts: { ...facts, ...account, ...(givesVerdict(task) && { answer: answer ?? null }) } };
  }
  const reason = refusalOf(() =>
    expected === "rating" ? parseRating(answer) : parseProposal(answer, stored.plan, storyIds(state.tasks)),
  );
  return reason ? { type: "refused", reason } : { type: "passed", facts: { answer } };
}

function givesVerdict(task: PlanTask): boolean {
  return kindOf(task).expands === "defects";
}

/** A second agent judges the work. Whatever it changes in its checkout is thrown away. */
export async function review(input: ActionInput): Promise<ActionResult> {
  const change = await changeOf(input);
  const result = await callAgent(input, "review", await underReview(input, change), proofForReviewer(change));
  return interruption(input, result, {}) ?? passGates(input, gatesAt("review"), { ...change, answer: result.answer });
}

async function underReview(
  { state, task, repo }: ActionInput,
  { base, commit, patch, facts }: Change,
): Promise<ChangeUnderReview> {
  const { flags = [], unmet = [], conflicted } = facts;
  const notes = [noteOf(facts), ...unmet.map((each) => `Not met: ${each}`)].filter(Boolean).join("\n\n");
  const from = async (start: string): Promise<Omit<ChangeUnderReview, "flags">> => ({
    base: start,
    notes,
    diff: await diff(repo.git, start, commit),
  });
  if (kindOf(task).reviewsRun) {
    return {
      ...(await from(state.spec.start)),
      flags: state.tasks.flatMap(({ id }) => recordOf(state, id).facts.flags ?? []),
    };
  }
  if (!conflicted || !(await resolveCommit(repo.git, conflicted))) return { base, notes, flags, diff: patch };
  const why =
    "This work was approved, and then conflicted with other work. The diff is only how that was resolved: judge whether both sides' behaviour is kept, and whether their order is right.";
  return { ...(await from(conflicted)), flags: [why, ...flags] };
}

/** `undefined` for an agent that finished and has no question. */
function interruption(
  { task }: ActionInput,
  { work: _, usage: __, ...result }: AgentResult,
  facts: TaskFacts,
): ActionResult | undefined {
  if (result.outcome !== "finished") return { type: "unfinished", result, facts };
  const decision = interruptionOf(task.id, result.answer);
  return decision && { type: "asked", decision, facts };
}

async function callAgent(
  input: ActionInput,
  step: AgentStep,
  change?: ChangeUnderReview,
  proof?: ReviewerProof,
): Promise<AgentResult> {
  const { state, task, context, plan, scope } = input;
  const access = await plan.accessFor(task, step);
  const kind = kindOf(task);
  const role = roleFor(step, task);
  const {
    turn,
    facts: { session },
  } = recordOf(state, task.id);
  const job = {
    ...scope.job,
    ...workOf(state, task.id),
    key: turnKey(state, task.id),
    commands: commandsOf(state, task.id),
    role,
    runtime: state.spec.settings.runtimes?.[role],
    allowFiles: state.spec.settings.allowFiles,
    brief: briefFor({ ...input, task: await withOldWordings(input) }, step, access, change, proof),
    input: proof?.input,
    story: task.story,
    output: access.output,
    directories: access.directories,
    planRoot: access.planRoot,
    answer: givesVerdict(task) ? qaAnswerRequest() : answerRequest(step === "review" ? step : kind.answer),
    ...allowanceOf(state),
    continuation: session?.turn === turn ? session.continuation : undefined,
    edits: step === "work" && kind.edits !== "nothing",
  };
  return context.executor.runAgent(job, scope.watch);
}

async function withOldWordings({ state, task, repo, plan }: ActionInput): Promise<PlanTask> {
  const { rebuilds } = task;
  return rebuilds ? { ...task, rebuilds: await withHistory(repo, state.spec, plan.stored, state.tip, rebuilds) } : task;
}

function alongside(state: EngineState, own: PlanTask): BriefInput["alongside"] {
  return standingOf(state)
    .running.filter((task) => task.id !== own.id && kindOf(task).builds)
    .map((task) => ({ label: taskLabel(task), paths: recordOf(state, task.id).facts.paths ?? [] }));
}

function briefFor(
  { state, task, context, plan: { stored } }: ActionInput,
  step: AgentStep,
  { planRoot, output }: PlanAccess,
  change: ChangeUnderReview | undefined,
  proof: ReviewerProof | undefined,
): string {
  const { facts, decisions } = recordOf(state, task.id);
  const { tasks, spec } = state;
  const asked = state.feedback?.[task.id];
  const testCommand = commandsOf(state, task.id).test ?? spec.settings.test;
  const setbacks = (): string[] =>
    tasks.flatMap((each) => recordOf(state, each.id).setbacks.map(({ reason }) => `${taskLabel(each)}: ${reason}`));
  const refused = [facts.review, facts.qa].find((each) => each?.verdict === "changes");
  const qa = tasks.find((each) => givesVerdict(each) && recordOf(state, each.id).facts.qa !== undefined);
  const report = qa && outputOf(qa, stored, spec.id);
  return composeBrief({
    task,
    step,
    plan: stored.plan,
    evidence: stored.evidence,
    trunk: stored.trunk,
    request: asked ? revisionRequest(asked) : spec.intent.request,
    about: spec.settings.about,
    stories: storyIds(tasks),
    alongside: step === "work" && kindOf(task).edits === "code" ? alongside(state, task) : undefined,
    planRoot,
    output,
    testCommand: testCommand && withoutReport(testCommand),
    proof: proof ? proof.section : proofRulesFor(task, step, spec.settings),
    guide: guideFor(context.playbook, task, step),
    change,
    checks: spec.settings.checks,
    testReport: report && [planRoot, report].filter(Boolean).join("/"),
    feedback: (step === "review") === (facts.feedbackFor === "review") ? facts.feedback : undefined,
    findings: refused?.findings,
    notes: kindOf(task).builds === "story" ? noteOf(facts) : undefined,
    revising: facts.revising,
    answers: decisions.flatMap(({ question, answer }) => (answer ? { question, answer: answerText(answer) } : [])),
    setbacks: kindOf(task).seesSetbacks ? setbacks() : undefined,
    autonomy: spec.settings.autonomy,
  }).text;
}
