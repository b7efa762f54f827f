import { basename, posix } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { isBmadError } from "@bmad/core";
import { isUnfinished, type SourceText } from "@bmad/documents";
import { setMarkedBlock, updateProjectState } from "@bmad/generators";
import { splitPaths, uncommittedPaths } from "@bmad/git";
import { bullets } from "@bmad/planner";
import { advanceBranch } from "../branch.js";
import { type Files, filesAt, filesIn, readFrom } from "../plans.js";
import type { Run } from "../run.js";
import { answerText } from "../state/state.js";

type Edit = [path: string, change: (text: string | undefined) => string];

const MAX_LESSONS = 20;

/** Delivery's last step: the project context, the decision log and `project.yaml` learn what the run did. */
export async function updateRecords(run: Run): Promise<void> {
  const { site, spec, state } = run;
  if (state.recordsUpdated || !state.tasks.some(({ phase }) => phase === "delivery")) return;
  await run.reloadPlan();
  const { layout } = run.plan;
  const edits: Edit[] = [
    [layout.documents.context, (text = "# Project Context\n") => setMarkedBlock(text, "delivered", delivered(run))],
    [layout.decisionLog, (text = "# Decision Log\n") => setMarkedBlock(text, `run-${spec.id}`, decisions(run))],
  ];

  if (spec.stream) {
    for (const file of await applyEdits(run, filesIn(spec.stream.planRoot), edits)) {
      await writeArtifact(spec.stream.planRoot, file);
    }
  } else {
    // A file that the user has not committed would stand in the way of a merge or, if git ignores it, be overwritten.
    const all: Edit[] = [...edits, ["project.yaml", (text) => projectState(run, text)]];
    const inRepository = ([path]: Edit): string => posix.join(site.prefix, path);
    const listUntracked = ["--literal-pathspecs", "ls-files", "-z", "--others", "--", ...all.map(inRepository)];
    const dirty = new Set([...(await uncommittedPaths(site.git)), ...splitPaths(await site.git.run(listUntracked))]);
    const clean = all.filter((edit) => !dirty.has(inRepository(edit)));
    for (const [path] of all.filter((edit) => !clean.includes(edit))) {
      run.runner.onNotice?.(`${path} was not updated: it has uncommitted changes.`);
    }
    await commitRecords(run, await applyEdits(run, await filesAt(site, run.tip), clean));
  }
  await run.record({ type: "records-updated" });
}

async function applyEdits({ runner }: Run, files: Files, edits: Edit[]): Promise<SourceText[]> {
  const changed: SourceText[] = [];
  for (const [path, change] of edits) {
    try {
      const before = await readFrom(files, path);
      const text = change(before);
      if (text !== before) changed.push({ path, text });
    } catch (error) {
      if (!isBmadError(error)) throw error;
      runner.onNotice?.(`${path} was not updated. ${error.message} ${error.hint}`);
    }
  }
  return changed;
}

async function commitRecords(run: Run, files: SourceText[]): Promise<void> {
  if (files.length === 0) return;
  const workspace = "records";
  const message = `Record what was delivered\n\nSwarm-Run: ${run.spec.id}`;
  const job = {
    workspace,
    tip: run.tip,
    files,
    message,
    commands: {},
    log: { task: workspace, attempt: 1, step: "merge" },
  } as const;
  const result = await run.worker.merge(job, run.watch(workspace));
  await run.worker.release(workspace);
  if (result.outcome !== "merged") return;
  await advanceBranch(run.site, run.spec.branch, result.commit, run.tip);
  run.tip = result.commit;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function delivered({ plan: { plan, evidence } }: Run): string {
  const done = plan.stories.filter(({ status }) => status === "done");
  const lessons = done.flatMap(({ id, title }) =>
    evidence[id]?.notes ? `Story ${id}, ${title}: ${oneLine(evidence[id].notes)}` : [],
  );
  const counts = `Stories done: ${done.length}. Stories to do: ${plan.stories.filter(isUnfinished).length}.`;
  return ["## Delivered", counts, bullets(lessons.slice(-MAX_LESSONS))].filter(Boolean).join("\n\n");
}

function decisions(run: Run): string {
  const { spec, state } = run;
  const built = state.tasks.filter(({ kind }) => kind === "story").map(({ story }) => story);
  const made = state.tasks.flatMap((task) =>
    run
      .recordOf(task)
      .decisions.flatMap(({ question, answer }) =>
        answer ? oneLine(`${task.id}: ${question} The user: ${answerText(answer)}`) : [],
      ),
  );
  const lines = [
    ...(spec.intent.request === undefined ? [] : [`Request: ${oneLine(spec.intent.request)}`]),
    ...made,
    ...(built.length > 0 ? [`Delivered stories ${built.join(", ")}.`] : []),
  ];
  return `## ${state.startedAt.slice(0, 10)}, run ${spec.id}\n\n${bullets(lines)}`;
}

function projectState({ site, spec, plan: { plan } }: Run, text: string | undefined): string {
  const stories = { done: plan.stories.filter(({ status }) => status === "done").length, total: plan.stories.length };
  return updateProjectState(text, {
    name: text === undefined ? basename(site.root) : undefined,
    phase: "delivery",
    stories,
    last_run: spec.id,
  });
}
