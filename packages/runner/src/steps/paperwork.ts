import { approvalFile, dependenciesFile } from "@bmad/artifact-store";
import type { Evidence, SourceText, Story } from "@bmad/documents";
import { approvalFor } from "@bmad/gates";
import type { PlanTask } from "@bmad/planner";
import { storyIds } from "../briefing.js";
import { filesAt, loadPlanFor, readFrom } from "../plans.js";
import { parseProposal } from "../rules/answers.js";
import { doneFiles, evidenceOf } from "../rules/story-records.js";
import type { Run } from "../run.js";
import { commandsOf } from "./call-agent.js";
import { listFindings } from "./review.js";

/** The files that our code, and no agent, writes when a task is merged. */
export interface Paperwork {
  /** Committed with the work. */
  code: SourceText[];
  /** Stored with the plan, wherever that is. */
  plan: SourceText[];
  evidence?: Evidence;
}

export async function paperworkFor(run: Run, task: PlanTask): Promise<Paperwork> {
  const story = task.kind === "story" ? run.plan.plan.stories.find(({ id }) => id === task.story) : undefined;
  return story ? storyPaperwork(run, task, story) : { code: [], plan: await planPaperwork(run, task) };
}

async function storyPaperwork(run: Run, task: PlanTask, story: Story): Promise<Paperwork> {
  const { site, spec, plan } = run;
  const { review, notes = "", commit = run.tip } = run.recordOf(task).facts;
  const evidence = evidenceOf(plan, {
    story,
    run: spec.id,
    at: site.now(),
    testCommand: commandsOf(run, task).test,
    review,
    notes,
  });
  const withNotes = spec.stream || !story.storyFile ? story : await asLeftAt(run, story, commit);
  return {
    code: doneFiles(plan, evidence, { sprintText: plan.sprintText, story: withNotes }, spec.stream),
    plan: [],
    evidence,
  };
}

async function asLeftAt(run: Run, story: Story, commit: string): Promise<Story> {
  const files = await filesAt(run.site, commit);
  if (story.storyFile && (await readFrom(files, story.storyFile.path)) === story.storyFile.text) return story;
  return (await loadPlanFor(files, run.spec)).plan.stories.find(({ id }) => id === story.id) ?? story;
}

async function planPaperwork(run: Run, task: PlanTask): Promise<SourceText[]> {
  const { layout, plan, proposedDependencies } = run.plan;
  const { answer, review, commit = run.tip } = run.recordOf(task).facts;
  if (task.kind === "dependencies") {
    // What the user has already written in the file wins.
    return [
      dependenciesFile(layout.dependencies, {
        ...parseProposal(answer, plan, storyIds(run.state.tasks)),
        ...proposedDependencies,
      }),
    ];
  }
  if (task.kind === "approval" && task.document) {
    const asRead = await loadPlanFor(await filesAt(run.site, commit), run.spec);
    return [approvalFile(layout.approvals, approvalFor(asRead.plan, task.document, run.site.now().toISOString()))];
  }
  if (task.kind === "final-review" && review) {
    const verdict = `Verdict: approved.\n\nThe reviewer read stories ${storyIds(run.state.tasks).join(", ")} as a whole.`;
    const text = `# Final review\n\n${verdict}\n\n## Findings\n\n${listFindings(review) || "The reviewer had nothing to report."}\n`;
    return [{ path: `${layout.reviews}/final-review-${run.spec.id}.md`, text }];
  }
  return [];
}
