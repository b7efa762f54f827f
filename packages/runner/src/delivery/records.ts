import { basename, posix } from "node:path";
import { isBmadError, plainLine } from "@bmad/core";
import { isUnfinished, type SourceText } from "@bmad/documents";
import { setMarkedBlock, updateProjectState } from "@bmad/generators";
import { splitPaths, uncommittedPaths } from "@bmad/git";
import { bullets } from "@bmad/planner";
import { makeCommit } from "../driver/branch.js";
import type { Run } from "../driver/run.js";
import { storyIds } from "../engine/kinds.js";
import { answerText, recordOf } from "../engine/state.js";
import { editTree } from "../executor/trees.js";
import { type Files, filesAt, filesIn, readFrom } from "../plan/load.js";
import { resolveLinks } from "../plan/store.js";

type Edit = [path: string, change: (text: string | undefined) => string];

const MAX_LESSONS = 20;

/** Delivery's last step: the project context, the decision log and `project.yaml` learn what the run did. */
export async function updateRecords(run: Run): Promise<void> {
  const { site, spec, state } = run;
  if (state.recordsUpdated || !state.tasks.some(({ phase }) => phase === "delivery")) return;
  await run.plan.reload(state.tip);
  const { layout } = run.plan.stored;
  const edits: Edit[] = [
    [layout.documents.context, (text = "# Project Context\n") => setMarkedBlock(text, "delivered", delivered(run))],
    [layout.decisionLog, (text = "# Decision Log\n") => setMarkedBlock(text, `run-${spec.id}`, decisions(run))],
  ];

  if (run.plan.folder !== undefined) {
    await run.plan.save(await applyEdits(run, filesIn(run.plan.folder), edits));
  } else {
    // A file that the user has not committed would stand in the way of a merge or, if git ignores it, be overwritten.
    const all: Edit[] = [...edits, ["project.yaml", (text) => projectState(run, text)]];
    const inRepository = ([path]: Edit): string => posix.join(site.prefix, path);
    const listUntracked = ["--literal-pathspecs", "ls-files", "-z", "--others", "--", ...all.map(inRepository)];
    const dirty = new Set([...(await uncommittedPaths(site.git)), ...splitPaths(await site.git.run(listUntracked))]);
    const clean = all.filter((edit) => !dirty.has(inRepository(edit)));
    for (const [path] of all.filter((edit) => !clean.includes(edit))) {
      run.context.onNotice?.(`${path} was not updated: it has uncommitted changes.`);
    }
    await commitRecords(run, await applyEdits(run, await filesAt(site, state.tip), clean));
  }
  await run.record({ type: "records-updated" });
}

async function applyEdits({ context }: Run, files: Files, edits: Edit[]): Promise<SourceText[]> {
  const changed: SourceText[] = [];
  for (const [path, change] of edits) {
    try {
      const before = await readFrom(files, path);
      const text = change(before);
      if (text !== before) changed.push({ path, text });
    } catch (error) {
      if (!isBmadError(error)) throw error;
      context.onNotice?.(`${path} was not updated. ${error.message} ${error.hint}`);
    }
  }
  return changed;
}

async function commitRecords(run: Run, edited: SourceText[]): Promise<void> {
  if (edited.length === 0) return;
  const { site, context, spec, state } = run;
  const committed = await filesAt(site, state.tip);
  const files = await Promise.all(
    edited.map(async ({ path, text }) => ({ path: await resolveLinks(committed, path), text })),
  );
  const tree = await editTree(site, context.folder, state.tip, { files });
  const message = `Record what was delivered\n\nSwarm-Run: ${spec.id}`;
  await run.moveBranch(await makeCommit(context, tree, { parents: [state.tip], message }));
}

function delivered(run: Run): string {
  const { plan, evidence } = run.plan.stored;
  const done = plan.stories.filter(({ status }) => status === "done");
  const lessons = done.flatMap(({ id, title }) =>
    evidence[id]?.notes ? `Story ${id}, ${title}: ${plainLine(evidence[id].notes)}` : [],
  );
  const counts = `Stories done: ${done.length}. Stories to do: ${plan.stories.filter(isUnfinished).length}.`;
  return ["## Delivered", counts, bullets(lessons.slice(-MAX_LESSONS))].filter(Boolean).join("\n\n");
}

function decisions(run: Run): string {
  const { spec, state } = run;
  const built = storyIds(state.tasks);
  const made = state.tasks.flatMap((task) =>
    recordOf(state, task.id).decisions.flatMap(({ question, answer }) =>
      answer ? plainLine(`${task.id}: ${question} The user: ${answerText(answer)}`) : [],
    ),
  );
  const lines = [
    ...(spec.intent.request === undefined ? [] : [`Request: ${plainLine(spec.intent.request)}`]),
    ...made,
    ...(built.length > 0 ? [`Delivered stories ${built.join(", ")}.`] : []),
  ];
  return `## ${state.startedAt.slice(0, 10)}, run ${spec.id}\n\n${bullets(lines)}`;
}

function projectState({ site, spec, plan: store }: Run, text: string | undefined): string {
  const { plan } = store.stored;
  const stories = { done: plan.stories.filter(({ status }) => status === "done").length, total: plan.stories.length };
  return updateProjectState(text, {
    name: text === undefined ? basename(site.root) : undefined,
    phase: "delivery",
    stories,
    last_run: spec.id,
  });
}
