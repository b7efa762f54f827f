import type { StoredPlan } from "@bmad/artifact-store";
import { listSome, paragraphs, plainLine } from "@bmad/core";
import type { CommitStatus, PullStory, PullSummary } from "@bmad/forge";
import type { Subject } from "@bmad/git";
import { isRevision, kindOf, mustBeProven } from "../engine/kinds.js";
import type { Publication } from "../engine/publication.js";
import { tasksOnBranch } from "../history/report.js";
import type { RunView, TaskView } from "../history/view.js";

export interface Description {
  subject: Subject;
  summary: PullSummary;
  draft: boolean;
  status: Pick<CommitStatus, "state" | "description">;
}

/** What a pull request says of a branch. `runs` share it, and the newest comes first. */
export function describeBranch(
  all: readonly RunView[],
  stored: StoredPlan,
  follows: Publication["follows"],
): Description {
  const runs = (follows ? withoutMerged(all, follows) : all).map(withRequestNamed);
  const tasks = tasksOnBranch(runs);
  const built = tasks.filter((task) => kindOf(task).builds !== undefined);
  const stories = built.filter((task) => kindOf(task).builds === "story");
  // A failed revision is reported in its own thread, and does not make the pull request a draft.
  const required = [...stories, ...(runs[0]?.tasks ?? [])].filter((task) => !isRevision(task));
  const hasFailed = required.some(({ state }) => state === "failed");
  const draft = required.some(({ state }) => state !== "done");
  const done = stories.filter(({ state }) => state === "done");
  const cost = all.reduce((total, run) => total + run.costUsd, 0);
  const problems = [
    ...(runs[0]?.tasks ?? []).flatMap((task) =>
      task.state === "failed" && !built.includes(task)
        ? `${task.label} failed. ${task.setbacks.at(-1)?.reason ?? ""}`
        : [],
    ),
    ...(runs[0]?.decisions ?? []).map(({ question }) => `The run waits for a decision: ${question}`),
    ...tasks.flatMap((task) => (built.includes(task) ? [] : task.flags.map((flag) => `${task.label}: ${flag}`))),
  ];
  const issues = [...new Set(runs.flatMap(({ issue }) => issue?.number ?? []))];
  const footer = [
    follows && `This was not ready when ${follows.url} was merged.`,
    // Unfinished work may be merged all the same, and then the issue is to stay open.
    ...issues.map((number) => `${draft ? "Part of" : "Closes"} #${number}.`),
    `Built by bmad-swarm in ${listSome(all.map(({ id }) => `run ${id}`))}, for $${cost.toFixed(2)}.`,
  ];
  return {
    subject: subjectOf(runs, done.length > 0 ? done : stories, built[0]),
    summary: {
      stories: built.map((task) => toStory(task, stored)),
      problems,
      findings: tasks.flatMap(
        (task) => (!built.includes(task) && task.state === "done" && task.review?.findings) || [],
      ),
      footer: paragraphs(...footer),
    },
    draft,
    status: {
      state: hasFailed ? "failure" : draft ? "pending" : "success",
      description:
        stories.length > 0 ? `${done.length} of ${stories.length} stories done` : draft ? "Not done" : "Done",
    },
  };
}

/** The task that builds a request with no story has the same title in every run, which tells a reader nothing. */
function withRequestNamed(run: RunView): RunView {
  const asked = run.issue?.title ?? run.request;
  const tasks = run.tasks.map((task) =>
    asked && !task.story && mustBeProven(task) ? { ...task, label: plainLine(asked) } : task,
  );
  return { ...run, tasks };
}

/** The runs, less the work that an earlier pull request has merged. */
function withoutMerged(runs: readonly RunView[], { run: id, delivered }: Required<Publication>["follows"]): RunView[] {
  return runs.flatMap((run) => {
    if (run.id !== id) return run.id > id ? run : [];
    return { ...run, request: null, issue: undefined, tasks: run.tasks.filter((task) => !delivered.includes(task.id)) };
  });
}

function subjectOf(runs: readonly RunView[], stories: TaskView[], first: TaskView | undefined): Subject {
  const asked = runs.findLast((run) => run.request !== null);
  const request = asked?.issue?.title ?? asked?.request;
  const [only] = stories;
  if (request) return { type: stories.length > 0 ? "feat" : "fix", title: request, story: "request" };
  if (!only && first) return { type: "fix", title: first.title, story: "review" };
  const story = listSome(stories.map((each) => each.story ?? each.id));
  if (only && stories.length === 1) return { type: "feat", title: only.title, story };
  return {
    type: "feat",
    title:
      listSome(
        stories.map(({ title }) => title),
        2,
      ) || "Update the plan",
    story: story || "request",
  };
}

function toStory(task: TaskView, { plan, evidence }: StoredPlan): PullStory {
  const { state, story: id = "" } = task;
  const isDone = state === "done";
  const proof = isDone ? (evidence[id]?.proof ?? task.proof) : undefined;
  const written = plan.stories.find((story) => story.id === id)?.criteria ?? [];
  const criteria = proof?.criteria.length
    ? proof.criteria.map((each) => (each.text === task.title ? { ...each, text: task.label } : each))
    : written.map((text, index) => ({ id: `AC${index + 1}`, text, tests: [] }));
  const { verdict = "due", scenarios = [] } = evidence[id]?.acceptance ?? {};
  const scenariosOf = (criterion: string): string[] | undefined =>
    verdict === "due" ? undefined : scenarios.flatMap(({ shows, title }) => (shows === criterion ? title : []));
  return {
    label: task.label,
    status: isDone || state === "failed" || state === "blocked" ? state : "pending",
    reason: task.setbacks.at(-1)?.reason,
    proof: proof?.verdict,
    criteria: criteria.map((criterion) => ({ ...criterion, scenarios: scenariosOf(criterion.id) })),
    changedExpectations: proof?.changedTests.map(({ id: test, accepted: reason }) => ({ test, reason })) ?? [],
    untested: proof?.unreached?.map(({ id: code, excused: reason }) => ({ code, reason })),
    flags: isDone ? task.flags : [],
    findings: isDone ? (evidence[id]?.review ?? task.review)?.findings : undefined,
  };
}
