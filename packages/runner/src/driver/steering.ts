// Brings into the journal what the user has said from another process: instructions, and stories to stop.
import { isDeepStrictEqual } from "node:util";
import { kindOf } from "../engine/kinds.js";
import { retryFailed } from "../engine/resume.js";
import { cancelTask, reopenStories, unheardBy } from "../engine/steering.js";
import { takeStoryCancels } from "../history/inbox.js";
import { loadInstructions, planNameOf } from "../history/instructions.js";
import { fixesOf, toldSinceBuilt } from "../plan/fixes.js";
import { keepWork } from "./kept-work.js";
import type { Run } from "./run.js";

export async function takeInSteering(run: Run): Promise<void> {
  await Promise.all([takeInInstructions(run), takeStoryCancels(run.repo, run.spec.id, (id) => cancelStory(run, id))]);
  await reopenToldStories(run);
}

export async function cancelStory(run: Run, story: string): Promise<void> {
  for (const task of run.state.tasks.filter((each) => each.story === story)) {
    const events = cancelTask(run.state, task);
    await run.record(...events);
    if (events.some(({ type }) => type === "task-failed")) await keepWork(run, task.id);
  }
}

async function takeInInstructions(run: Run): Promise<void> {
  const known = run.state.instructions ?? [];
  const instructions = await loadInstructions(run.repo, planNameOf(run.spec, run.plan.stored), known);
  if (isDeepStrictEqual(instructions, known)) return;
  const fresh = instructions.filter((each) => !known.includes(each));
  // To tell a story that has failed what to do is to ask for it again.
  const told = run.state.tasks.filter((task) => fresh.some(({ story }) => story !== undefined && story === task.story));
  await run.record(...retryFailed(run.state, told), { type: "told", instructions, fresh: fresh.map(({ id }) => id) });
}

async function reopenToldStories(run: Run): Promise<void> {
  const { state, plan } = run;
  const { instructions = [], tasks, progress } = state;
  if (instructions.every(({ story }) => story === undefined)) return;
  // Planning the stories replaces every story's task.
  const isPlanning = (expands: string | undefined): boolean => expands === "request" || expands === "stories";
  if (tasks.some((task) => isPlanning(kindOf(task).expands) && progress[task.id] !== "done")) return;
  const own = tasks.filter((task) => kindOf(task).builds === "story");
  const stories = [
    ...own.flatMap((task) =>
      progress[task.id] === "done" ? unheardBy(state, task).flatMap(({ story }) => story ?? []) : [],
    ),
    ...toldSinceBuilt(instructions, plan.stored).filter((id) => own.every(({ story }) => story !== id)),
  ];
  await run.record(...reopenStories(state, fixesOf(stories, plan.stored, run.spec.settings)));
}
