import { posix } from "node:path";
import { isBmadError, plainLine } from "@bmad/core";
import type { SourceText } from "@bmad/documents";
import { setMarkedBlock, updateProjectState } from "@bmad/generators";
import { changedFiles, splitPaths, uncommittedPaths } from "@bmad/git";
import { bullets } from "@bmad/planner";
import { makeCommit } from "../driver/commits.js";
import type { Run } from "../driver/run.js";
import { storyIds } from "../engine/kinds.js";
import { answerText, recordOf } from "../engine/state.js";
import { editTree } from "../executor/trees.js";
import { isWithin } from "../gates/protection.js";
import { type Files, filesAt, filesIn, readFrom } from "../plan/load.js";
import { resolveLinks } from "../plan/store.js";

type Edit = [path: string, change: (text: string | undefined) => string];

/** Earlier releases wrote these, and no two branches agreed on them. */
const RETIRED_KEYS = /^(?:stories: \{"done":\d+,"total":\d+\}|last_run: \d{8}-\d{6})\r?\n/gm;

/**
 * Delivery's last step. What the run decided and learned gets a file of its own, and every run writes the same into the
 * files that are shared, so that two people's branches do not conflict.
 */
export async function updateRecords(run: Run): Promise<void> {
  const { repo, spec, state } = run;
  if (state.recordsUpdated || !state.tasks.some(({ phase }) => phase === "delivery")) return;
  await run.plan.reload(state.tip);
  const { layout } = run.plan.stored;
  const log = layout.decisionLog.replace(/\.md$/, "");
  const pointer = `## Delivered\n\nWhat each run decided, built and learned is in \`${log}/\`.`;
  const edits: Edit[] = [
    [layout.documents.context, (text = "# Project Context\n") => setMarkedBlock(text, "delivered", pointer)],
    [`${log}/${spec.id}.md`, () => entryOf(run)],
  ];

  if (run.plan.folder !== undefined) {
    await run.plan.save(await applyEdits(run, filesIn(run.plan.folder), edits));
  } else {
    // A file that the user has not committed would stand in the way of a merge or, if git ignores it, be overwritten.
    const all: Edit[] = [
      ...edits,
      ["project.yaml", (text) => updateProjectState(text?.replace(RETIRED_KEYS, ""), { phase: "delivery" })],
    ];
    const inRepository = ([path]: Edit): string => posix.join(repo.prefix, path);
    const listUntracked = ["--literal-pathspecs", "ls-files", "-z", "--others", "--", ...all.map(inRepository)];
    const dirty = new Set([...(await uncommittedPaths(repo.git)), ...splitPaths(await repo.git.run(listUntracked))]);
    const clean = all.filter((edit) => !dirty.has(inRepository(edit)));
    for (const [path] of all.filter((edit) => !clean.includes(edit))) {
      run.context.onNotice?.(`${path} was not updated: it has uncommitted changes.`);
    }
    await commitRecords(run, await applyEdits(run, await filesAt(repo, state.tip), clean));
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

/** One commit holds these files and delivery's reports, which landed in commits of their own. */
async function commitRecords(run: Run, edited: SourceText[]): Promise<void> {
  if (edited.length === 0) return;
  const { repo, context, spec, state } = run;
  const committed = await filesAt(repo, state.tip);
  const files = await Promise.all(
    edited.map(async ({ path, text }) => ({ path: await resolveLinks(committed, path), text })),
  );
  const tree = await editTree(repo, context.folder, state.tip, { files });
  const { parent, tasks } = await reportsAtTip(run);
  const subject = { type: "docs", title: "Record the checks and decisions of the delivery", story: "records" } as const;
  const trailers = [`Swarm-Run: ${spec.id}`, ...tasks.map((task) => `Swarm-Task: ${task}`)];
  const landing = await makeCommit(context, tree, { parents: [parent], subject, trailers });
  await run.moveBranch(landing);
  await run.record(...tasks.map((task) => ({ type: "noted", task, update: { landing } }) as const));
}

/** The tasks whose commits end the branch, hold only reports and are not pushed; and the commit under them. */
async function reportsAtTip({ repo, state, plan }: Run): Promise<{ parent: string; tasks: string[] }> {
  const reviews = posix.join(repo.prefix, plan.stored.layout.reviews);
  const tasks: string[] = [];
  let parent = state.tip;
  while (parent !== state.publication?.pushed) {
    const task = state.tasks.find(({ id }) => recordOf(state, id).landing === parent);
    if (task?.phase !== "delivery") break;
    if (!(await changedFiles(repo.git, `${parent}^`, parent)).every(({ path }) => isWithin(path, reviews))) break;
    tasks.unshift(task.id);
    parent = await repo.git.run(["rev-parse", `${parent}^`]);
  }
  return { parent, tasks };
}

function entryOf({ spec, state, plan }: Run): string {
  const built = storyIds(state.tasks);
  const made = state.tasks.flatMap((task) =>
    recordOf(state, task.id).decisions.flatMap(({ question, answer }) =>
      answer ? plainLine(`${task.id}: ${question} The user: ${answerText(answer)}`) : [],
    ),
  );
  const lines = [
    ...(spec.intent.request === undefined
      ? []
      : [`Request: ${plainLine(spec.intent.issue?.title ?? spec.intent.request)}`]),
    ...made,
    ...(built.length > 0 ? [`Delivered stories ${built.join(", ")}.`] : []),
    ...built.flatMap((id) => {
      const notes = plan.stored.evidence[id]?.notes;
      return notes ? `Story ${id} learned: ${plainLine(notes)}` : [];
    }),
  ];
  return `# ${state.startedAt.slice(0, 10)}, run ${spec.id}\n\n${bullets(lines)}\n`;
}
