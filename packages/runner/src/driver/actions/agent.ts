import { commitTree, diff, resolveCommit } from "@bmad/git";
import {
  type BriefInput,
  type ChangeUnderReview,
  composeBrief,
  composeFollowUp,
  type PlanTask,
  taskLabel,
} from "@bmad/planner";
import { classifyFile } from "@bmad/proof";
import type { AnswerRequest } from "@bmad/runtimes";
import { withoutReport } from "@bmad/scanner";
import { allowanceOf } from "../../engine/budget.js";
import type { ActionResult } from "../../engine/effects.js";
import type { TaskUpdate } from "../../engine/events.js";
import { agentFor } from "../../engine/fallback.js";
import { kindOf, outputOf, roleFor, storyIds, testsFromOutside } from "../../engine/kinds.js";
import { keepsSession, sessionFor } from "../../engine/sessions.js";
import { answerText, type EngineState, recordOf, stepKey, workOf } from "../../engine/state.js";
import { instructionsFor, rewordableBy } from "../../engine/steering.js";
import type { AgentStep } from "../../engine/steps.js";
import { scheduleOf } from "../../engine/tasks.js";
import type { AgentResult } from "../../executor/jobs.js";
import { editTree } from "../../executor/trees.js";
import {
  accountOf,
  answerRequest,
  interruptionOf,
  noteOf,
  parseProposal,
  parseRating,
  problemWith,
  qaAnswerRequest,
  reviewAnswerRequest,
  workAnswerRequest,
} from "../../gates/answers.js";
import { originalOf } from "../../gates/document.js";
import type { TaskChange } from "../../gates/gate.js";
import { answersForItself, withGoalpostsForReviewer } from "../../gates/goalposts.js";
import { gatesAt } from "../../gates/index.js";
import { proofForReviewer, type ReviewerProof } from "../../gates/proof.js";
import { recordFiles } from "../../gates/protection.js";
import { type Derived, reviewDiff, reviewedPaths } from "../../gates/review-diff.js";
import { leftOpenFor } from "../../history/overview/briefing.js";
import { guideFor, proofRulesFor } from "../../plan/briefing.js";
import { withHistory } from "../../plan/rebuilds.js";
import { revisionRequest } from "../../plan/revisions.js";
import type { PlanAccess } from "../../plan/store.js";
import { describeSurroundings } from "../../plan/surroundings.js";
import { agentExtras } from "./acceptance.js";
import type { ActionInput } from "./input.js";
import { changeOf, passGates } from "./judge.js";
import { withStatusesPutBack } from "./put-back.js";

/** The task's own agent does its work. Nothing that it says is believed here: the later steps judge what it left. */
export async function work(input: ActionInput): Promise<ActionResult> {
  const { state, task, plan } = input;
  const { stored } = plan;
  const before = recordOf(state, task.id);
  const { original = task.document && originalOf(task, stored, state.spec.settings.gates) } = before;
  const read = plan.fingerprintsOf(task);
  const result = await callAgent(input, "work");
  const left = await plan.asRewordedIn(task, result.work ?? workOf(state, task.id), rewordableBy(state, task));
  const wording = left === plan ? read : left.fingerprintsOf(task);
  const { continuation } = result;
  const developer = continuation?.finished && { continuation, agent: agentFor(state, task, "work").name };
  const update = { ...(result.work && { work: result.work }), original, ...(developer && { developer }) };
  const { answer, message } = result;
  const expected = kindOf(task).answer;
  const stopped = interruption(input, result, update);
  if (stopped) return stopped;
  if (!expected) {
    const heard = instructionsFor(state.instructions, task).map(({ id }) => id);
    const account = { ...accountOf(answer, message, before.account), plan: wording, heard };
    return { type: "passed", update: { ...update, account } };
  }
  const reason = problemWith(() =>
    expected === "rating" ? parseRating(answer) : parseProposal(answer, stored.plan, storyIds(state.tasks)),
  );
  return reason ? { type: "rejected", reason } : { type: "passed", update: { account: { answer } } };
}

/** A second agent judges the work. Whatever it changes in its checkout is thrown away. */
export async function review(input: ActionInput): Promise<ActionResult> {
  const change = await changeOf(input);
  const proof = withGoalpostsForReviewer(proofForReviewer(change), change.facts);
  const commit = await withBaseInstructions(input, change);
  const result = await callAgent(input, "review", await underReview(input, change), proof, commit);
  return interruption(input, result, {}) ?? passGates(input, gatesAt("review"), { ...change, answer: result.answer });
}

/** An agent takes instructions and tools from its checkout, so the reviewer's has the base's, and only the diff the work's. */
async function withBaseInstructions(
  { task, repo, context }: ActionInput,
  { base, commit, files }: TaskChange,
): Promise<string> {
  const paths = files.map(({ path }) => path).filter((path) => classifyFile(path) === "agent-settings");
  if (paths.length === 0) return commit;
  const tree = await editTree(repo, context.folder, commit, { take: [{ from: base, paths }] });
  return commitTree(repo.git, tree, { parents: [base], message: `Work on ${task.id}` });
}

async function underReview(
  { state, task, repo }: ActionInput,
  { base, commit, files, patch, facts, account = {}, conflict, protection }: TaskChange,
): Promise<ChangeUnderReview> {
  const { flags = [] } = facts;
  const { unmet = [] } = account;
  const conflicted = conflict?.approved;
  const notes = [noteOf(account), ...unmet.map((each) => `Not met: ${each}`)].filter(Boolean).join("\n\n");
  const derived = { prefix: repo.prefix, generated: Object.keys(state.spec.settings.generate ?? {}) };
  const from = async (start: string, more: Partial<Derived> = {}): Promise<Omit<ChangeUnderReview, "flags">> => ({
    base: start,
    notes,
    ...reviewDiff(await diff(repo.git, start, commit), { ...derived, ...more }),
  });
  if (kindOf(task).reviewsRun) {
    // The brief has the plan already.
    const { stored, also = [] } = protection;
    const documents = Object.values(stored?.plan.documents ?? {}).flatMap((document) => document.files);
    const records = stored ? [...recordFiles(stored), stored.layout.reviews] : also;
    const reviewed = reviewedPaths(state);
    const isReviewedTest = (path: string): boolean =>
      reviewed.has(repo.prefix + path) && !files.some((file) => file.path === path);
    return {
      ...(await from(state.spec.start, { known: [...documents, ...records], isReviewedTest })),
      flags: state.tasks.flatMap(({ id }) => recordOf(state, id).results.check?.facts.flags ?? []),
    };
  }
  if (!conflicted || !(await resolveCommit(repo.git, conflicted))) {
    return { base, notes, flags, ...reviewDiff(patch, derived) };
  }
  const why =
    "This work was approved, and then conflicted with other work. The diff is only how that was resolved: judge whether both sides' behaviour is kept, and whether their order is right.";
  return { ...(await from(conflicted)), flags: [why, ...flags] };
}

/** `undefined` for an agent that finished and has no question. */
function interruption(
  { state, task }: ActionInput,
  { work: _, usage: __, ...result }: AgentResult,
  update: TaskUpdate,
): ActionResult | undefined {
  if (result.outcome !== "finished") {
    const { step = "work" } = recordOf(state, task.id);
    return { type: "unfinished", result, agent: agentFor(state, task, step).name, update };
  }
  const decision = interruptionOf(task.id, result.answer);
  return decision && { type: "asked", decision, update };
}

async function callAgent(
  input: ActionInput,
  step: AgentStep,
  change?: ChangeUnderReview,
  proof?: ReviewerProof,
  commit?: string,
): Promise<AgentResult> {
  const { state, task, context, plan, scope } = input;
  const access = await plan.accessFor(task, step);
  const kind = kindOf(task);
  const role = roleFor(step, task);
  const extras = await agentExtras(input, step);
  const { name, fallback } = agentFor(state, task, step);
  const stories = task.covers ?? storyIds(state.tasks);
  const leftOpen = await leftOpenFor(input.repo, { spec: state.spec, stored: plan.stored, stories }, task, step);
  const briefing = briefFor({ ...input, task: await withOldWordings(input) }, step, access, change, proof, {
    ...extras.brief,
    leftOpen,
  });
  const brief = composeBrief(briefing).text;
  const job = {
    ...scope.job,
    ...extras.job,
    ...workOf(state, task.id),
    ...(commit && { commit }),
    key: stepKey(state, task.id),
    commands: input.commands,
    role,
    runtime: state.spec.settings.runtimes?.[role],
    allowFiles: state.spec.settings.allowFiles,
    fallback,
    brief,
    followUp: composeFollowUp(briefing),
    input: proof && { ...proof.input, ...extras.input },
    story: task.story,
    output: access.output,
    directories: access.directories,
    planRoot: access.planRoot,
    answer: answerFor(task, step, brief),
    ...allowanceOf(state),
    continuation: sessionFor(state, task, step, name),
    keepsSession: keepsSession(task, step) && context.executor.forget !== undefined,
    edits: step === "work" && kind.edits !== "nothing",
  };
  const result = await context.executor.runAgent(job, scope.watch);
  return result.work ? { ...result, work: await withStatusesPutBack(input, result.work) } : result;
}

function answerFor(task: PlanTask, step: AgentStep, brief: string): AnswerRequest {
  const { answer, edits, builds } = kindOf(task);
  if (testsFromOutside(task)) return qaAnswerRequest(brief);
  if (step === "review") return reviewAnswerRequest(brief);
  if (answer) return answerRequest(answer);
  return workAnswerRequest({
    isCode: edits === "code",
    isStory: builds === "story",
    isUnreviewed: answersForItself(task),
  });
}

async function withOldWordings({ state, task, repo, plan }: ActionInput): Promise<PlanTask> {
  const { rebuilds } = task;
  return rebuilds ? { ...task, rebuilds: await withHistory(repo, state.spec, plan.stored, state.tip, rebuilds) } : task;
}

function alongside(state: EngineState, own: PlanTask): BriefInput["alongside"] {
  return scheduleOf(state)
    .running.filter((task) => task.id !== own.id && kindOf(task).builds)
    .map((task) => ({ label: taskLabel(task), paths: recordOf(state, task.id).results.check?.facts.paths ?? [] }));
}

function briefFor(
  { state, task, context, commands, plan: { stored } }: ActionInput,
  step: AgentStep,
  { planRoot, output }: PlanAccess,
  change: ChangeUnderReview | undefined,
  proof: ReviewerProof | undefined,
  extras: Partial<BriefInput>,
): BriefInput {
  const { results, account = {}, rework, decisions } = recordOf(state, task.id);
  const { tasks, spec } = state;
  const asked = state.feedback?.[task.id];
  const testCommand = commands.test ?? spec.settings.test;
  const setbacks = (): string[] =>
    tasks.flatMap((each) => recordOf(state, each.id).setbacks.map(({ reason }) => `${taskLabel(each)}: ${reason}`));
  const refused = [results.review?.facts.review, results.check?.facts.qa].find((each) => each?.verdict === "changes");
  const reports = tasks
    .filter((each) => testsFromOutside(each) && state.progress[each.id] === "done")
    .map((each) => [planRoot, outputOf(each, stored, spec.id)].filter(Boolean).join("/"));
  return {
    task,
    step,
    plan: stored.plan,
    evidence: stored.evidence,
    trunk: stored.trunk,
    request: asked ? revisionRequest(asked) : (spec.intent.request ?? spec.earlierRequest),
    told: instructionsFor(state.instructions, task),
    rewords: rewordableBy(state, task),
    about: spec.settings.about,
    stories: task.covers ?? storyIds(tasks),
    ...extras,
    alongside: step === "work" && kindOf(task).edits === "code" ? alongside(state, task) : undefined,
    planRoot,
    output,
    testCommand: testCommand && withoutReport(testCommand),
    proof: proof ? proof.section : proofRulesFor(task, step, spec.settings),
    guide: guideFor(context.playbook, task, step),
    change,
    checks: spec.settings.checks,
    surroundings: describeSurroundings(spec.settings),
    testTrouble: spec.settings.baseline?.trouble,
    testReport: kindOf(task).reviewsRun && reports.join(" and "),
    feedback: (step === "review") === (rework?.step === "review") ? rework?.feedback : undefined,
    findings: refused?.findings,
    notes: kindOf(task).builds === "story" ? noteOf(account) : undefined,
    revising: rework?.byUser,
    answers: decisions.flatMap(({ question, answer }) => (answer ? { question, answer: answerText(answer) } : [])),
    setbacks: kindOf(task).seesSetbacks ? setbacks() : undefined,
    autonomy: spec.settings.autonomy,
  };
}
