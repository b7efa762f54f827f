import { paragraphs } from "@bmad/core";
import { formatSubject, type Subject } from "@bmad/git";
import { type PlanTask, workLabel } from "@bmad/planner";
import { isRevision, kindOf } from "../engine/kinds.js";
import type { Intent } from "../engine/spec.js";
import type { Runner } from "../runner.js";
import type { Context } from "./context.js";

export interface BranchCommit {
  parents: string[];
  subject: Subject;
  trailers?: string[];
}

/** Every commit that can reach a run's branch is made here, by the team's rules. */
export function makeCommit(
  context: Context,
  tree: string,
  { parents, subject, trailers = [] }: BranchCommit,
): Promise<string> {
  const message = paragraphs(subjectLine(context, subject), trailers.join("\n"));
  return context.committer.commit(tree, { parents, message });
}

/** Refuses, before an agent is paid, a key that cannot sign and a hook that would not take the subjects. */
export async function checkCommits(context: Context, tasks: readonly PlanTask[], intent: Intent): Promise<void> {
  const subjects = tasks.map((task) => subjectOf(task, intent, true));
  // A hook can take a second, so it is shown one subject of each type.
  const samples = new Map(subjects.map((subject) => [context.commits?.hook ? subject.type : "", subject]));
  for (const subject of samples.values()) await context.committer.check(subjectLine(context, subject));
}

export function subjectLine({ commits }: Runner, subject: Subject): string {
  const usual = subject.type === "feat" && subject.story !== "request" ? "Story {story}: {title}" : "{title}";
  return formatSubject(commits?.message ?? usual, subject);
}

/** `hasWork` is false for a commit that holds only our record of the task. */
export function subjectOf(task: PlanTask, { request, issue, entry }: Intent, hasWork: boolean): Subject {
  const { builds, edits, reviewsRun } = kindOf(task);
  const story = task.story ?? task.id;
  if (builds === "story") return { type: "feat", title: task.title, story };
  if (builds === "request" && request && !task.defects && !isRevision(task)) {
    return { type: entry === "bug" ? "fix" : "feat", title: issue?.title ?? request, story: "request" };
  }
  if (builds === "request" || (reviewsRun && hasWork)) return { type: "fix", title: workLabel(task), story };
  return { type: edits === "code" && hasWork ? "test" : "docs", title: task.title, story };
}
