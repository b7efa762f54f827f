import { writeArtifact } from "@bmad/artifact-store";
import { isAncestor } from "@bmad/git";
import { fenced, type PlanTask, taskLabel } from "@bmad/planner";
import { advanceBranch } from "../branch.js";
import { setAsideStrays } from "../kept-work.js";
import { filesIn, loadPlanFrom } from "../plans.js";
import { changesCode, outputOf } from "../rules/pipeline.js";
import type { Run } from "../run.js";
import type { MergeResult } from "../worker/jobs.js";
import { commandsOf, jobFor } from "./call-agent.js";
import type { StepFunction, StepOutcome } from "./outcome.js";
import { type Paperwork, paperworkFor } from "./paperwork.js";

/** One task at a time: the work and its records are put on the tip and tested there, and only then does the branch move. */
export const merge: StepFunction = async (run, task) => {
  const { base, commit = base } = run.recordOf(task).facts;
  // Checking out a large project takes seconds, and nobody in the queue need wait for that.
  if (commit && commit !== base && changesCode(task)) await run.worker.reserve(mergeWorkspace(task), commit);
  return run.queue(() => mergeNow(run, task, mergeWorkspace(task)));
};

export function mergeWorkspace({ id }: PlanTask): string {
  return `${id}.merge`;
}

async function mergeNow(run: Run, task: PlanTask, workspace: string): Promise<StepOutcome> {
  const { base = run.tip, commit = base, landing } = run.recordOf(task).facts;
  // The branch moved, but the runner died before it could say so.
  if (landing && (await isAncestor(run.site.git, landing, run.tip))) return settle(run, task);
  if (run.signal.aborted) return { type: "paused" };
  const clash = await publishDraft(run, task);
  if (clash) return clash;

  const paperwork = await paperworkFor(run, task);
  const { stream } = run.spec;
  if (stream) for (const file of paperwork.plan) await writeArtifact(stream.planRoot, file);
  const files = stream ? paperwork.code : [...paperwork.code, ...paperwork.plan];
  const work = commit === base || (stream && !changesCode(task)) ? undefined : { base, commit };
  if (!work && files.length === 0) return settle(run, task);

  const job = { ...jobFor(run, task), workspace, tip: run.tip, work, files, message: commitMessage(run, task) };
  const isOursAlone = !work && task.kind !== "story";
  const result = await run.worker.merge({ ...job, commands: isOursAlone ? {} : job.commands }, run.watch(task.id));
  if (run.signal.aborted) return { type: "paused" };
  if (result.outcome !== "merged") return sendBack(result, task);
  await run.record({ type: "noted", task: task.id, facts: { landing: result.commit } });
  const advance = (): Promise<void> => advanceBranch(run.site, run.spec.branch, result.commit, run.tip);
  await advance().catch(async (error: unknown) => {
    if (!(await setAsideStrays(run))) throw error;
    await advance();
  });
  run.tip = result.commit;
  return settle(run, task, paperwork);
}

/** Brings what the run knows up to date with the branch. */
async function settle(run: Run, task: PlanTask, paperwork?: Paperwork): Promise<StepOutcome> {
  if (paperwork?.evidence) {
    // Reading the whole plan again after each story would make a long run quadratic.
    const { layout, evidence } = run.plan;
    const sprintText = paperwork.code.find(({ path }) => path === layout.sprintStatus)?.text;
    run.plan = { ...run.plan, sprintText, evidence: { ...evidence, [paperwork.evidence.story]: paperwork.evidence } };
  } else {
    await run.reloadPlan();
  }
  if (task.setsUpTests && run.spec.greenfield) {
    await run.record({ type: "settings-changed", settings: commandsOf(run, task), greenfield: false });
  }
  return { type: "passed" };
}

async function publishDraft(run: Run, task: PlanTask): Promise<StepOutcome | undefined> {
  const output = task.kind === "approval" ? undefined : outputOf(task, run.plan, run.spec.id);
  const draft = run.draftOf(task);
  if (!draft || !output) return undefined;
  const { documents } = (await loadPlanFrom(filesIn(draft.root), run.spec)).plan;
  const clash = await draft.publish([output, ...((task.document && documents[task.document]?.files) || [])]);
  if (clash === undefined) return undefined;
  await draft.discard();
  return { type: "failed", reason: `${clash} was edited meanwhile, so the task starts again from the edited file.` };
}

function sendBack(result: Exclude<MergeResult, { outcome: "merged" }>, task: PlanTask): StepOutcome {
  const retry = {
    type: "failed",
    retryFrom: task.kind === "approval" ? "approve" : "work",
    facts: { rebase: true },
  } as const;
  const moved = "Your working folder now holds your work on top of all that was merged meanwhile.";
  if (result.outcome === "conflict") {
    const reason = `It conflicts with work that was merged meanwhile, in ${result.paths.join(", ")}.`;
    return { ...retry, reason, detail: `${moved} Resolve the conflict markers so that both sides' behaviour is kept.` };
  }
  const detail = `${moved} The tests ran in a fresh checkout, which has no file that git ignores.\n\n${fenced(result.output)}`;
  return { ...retry, reason: `It passed alone, but not once merged. ${result.reason}`, detail };
}

function commitMessage(run: Run, task: PlanTask): string {
  const { request } = run.spec.intent;
  const subject = task.kind === "fix" && request ? request : taskLabel(task);
  return `${subject.replace(/\s+/g, " ").slice(0, 120)}\n\nSwarm-Run: ${run.spec.id}\nSwarm-Task: ${task.id}`;
}
