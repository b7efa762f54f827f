import { posix } from "node:path";
import { checkReport, checkStory } from "@bmad/gates";
import { changedFiles, diff } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { type Files, filesAt, filesIn, loadPlanFrom, readFrom } from "../plans.js";
import { describeFinding, judgeDocument, listProblems } from "../rules/document-gate.js";
import { changesCode, outputOf } from "../rules/pipeline.js";
import { claimedStories, findProtected, isWithin, planChanges } from "../rules/protected.js";
import { findConflictMarkers, flagTestChanges } from "../rules/test-changes.js";
import type { Run } from "../run.js";
import type { StepFunction, StepOutcome } from "./outcome.js";

/** Our own gates on what an agent left, before any test or reviewer is paid for. */
export const check: StepFunction = async (run, task) => {
  const { git, prefix } = run.site;
  const { base = run.tip, commit = base } = run.recordOf(task).facts;
  const inRepository = await changedFiles(git, base, commit);
  const changes = inRepository.map((change) => ({ ...change, path: posix.relative(`/${prefix}`, `/${change.path}`) }));
  const paths = changes.map(({ path }) => path);

  const trespass = changesCode(task)
    ? await judgeCodeChange(run, task, paths, { base, commit })
    : judgeDocumentChange(run, task, paths);
  if (trespass) {
    const restore = trespass.paths.map((path) => posix.join(prefix, path));
    return {
      type: "failed",
      reason: trespass.reason,
      detail: "Those files have been put back as they were.",
      facts: { restore },
    };
  }
  const problems = await judgeOutput(run, task, commit);
  if (problems.length > 0) {
    return {
      type: "failed",
      reason: `It did not pass its gate. ${problems[0]}`,
      detail: listProblems(problems.slice(1)),
    };
  }
  if (!changesCode(task)) return { type: "passed" };

  if (task.kind !== "qa" && paths.every((path) => isPaperwork(run, path))) {
    return { type: "failed", reason: "It changed nothing." };
  }
  const patch = await diff(git, base, commit);
  return (
    refuseMarkers(patch) ?? { type: "passed", facts: { flags: flagTestChanges(changes, patch, run.settings.test) } }
  );
};

interface Trespass {
  reason: string;
  paths: string[];
}

function isPaperwork({ plan, spec }: Run, path: string): boolean {
  const { stories } = plan.plan;
  return (
    !spec.stream &&
    (stories.some(({ storyFile }) => storyFile?.path === path) ||
      (path.endsWith(".md") && isWithin(path, plan.layout.stories)))
  );
}

async function judgeCodeChange(
  run: Run,
  task: PlanTask,
  paths: string[],
  work: { base: string; commit: string },
): Promise<Trespass | undefined> {
  const { stream } = run.spec;
  const touched = [
    ...findProtected(paths, stream ? { also: [stream.evidenceFolder] } : { stored: run.plan, story: task.story }),
    // The reviewer is started from this very work, so its program is not the developer's to change.
    ...paths.filter((path) => run.settings.program?.includes(path)),
  ];
  if (touched.length > 0) return { reason: `It changed protected files: ${touched.join(", ")}.`, paths: touched };

  const documents = paths.filter((path) => /\.(md|ya?ml)$/i.test(path));
  if (stream || documents.length === 0) return undefined;
  const load = async (commit: string): ReturnType<typeof loadPlanFrom> =>
    loadPlanFrom(await filesAt(run.site, commit), run.spec);
  const [before, after] = await Promise.all([load(work.base), load(work.commit)]);
  const changed = planChanges(before.plan, after.plan);
  if (changed.length === 0) return undefined;
  const inPlan = documents.filter((path) => before.files.includes(path) || after.files.includes(path));
  return {
    reason: `It changed the plan: ${changed.slice(0, 10).join(", ")}.`,
    paths: inPlan.length > 0 ? inPlan : documents,
  };
}

/** A document's author may write Markdown beside it, such as shards and decision records, and nothing else. */
function judgeDocumentChange(run: Run, task: PlanTask, paths: string[]): Trespass | undefined {
  const output = outputOf(task, run.plan, run.spec.id) ?? "";
  const own = new Set([output, ...(task.document ? (run.plan.plan.documents[task.document]?.files ?? []) : [])]);
  const others = new Set(Object.values(run.plan.plan.documents).flatMap(({ files }) => files));
  const guarded = new Set(findProtected(paths, { stored: run.plan }));
  const isBeside = (path: string): boolean =>
    path.endsWith(".md") && isWithin(path, posix.dirname(output)) && !others.has(path) && !guarded.has(path);
  const strays = paths.filter((path) => run.spec.stream !== undefined || !(own.has(path) || isBeside(path)));
  return strays.length > 0
    ? { reason: `It changed files that are not its document: ${strays.join(", ")}.`, paths: strays }
    : undefined;
}

async function judgeOutput(run: Run, task: PlanTask, commit: string): Promise<string[]> {
  const path = outputOf(task, run.plan, run.spec.id);
  if (path === undefined) return [];
  const { gates } = run.settings;
  const draft = run.draftOf(task);
  const files: Files = draft ? filesIn(draft.root) : await filesAt(run.site, commit);
  const stored = await loadPlanFrom(files, run.spec);
  const claimed = claimedStories(run.plan, stored.plan);
  if (claimed.length > 0) {
    return [`It gives these stories a status that only building them can: ${claimed.join(", ")}. Take that out.`];
  }
  if (task.document && stored.plan.documents[task.document]) {
    return judgeDocument(
      task.document,
      stored,
      run.recordOf(task).facts.original ?? { fingerprints: {}, findings: [] },
      gates,
    );
  }
  const text = await readFrom(files, path);
  if (text === undefined) return [`${path} was not written.`];
  if (task.document) return [`${path} cannot be read as such a document.`];
  const findings = task.story ? checkStory(task.story, stored, gates) : checkReport({ path, text }, gates);
  return findings.filter(({ severity }) => severity === "error").map(describeFinding);
}

function refuseMarkers(patch: string): StepOutcome | undefined {
  const paths = findConflictMarkers(patch);
  return paths.length > 0 ? { type: "failed", reason: `It left conflict markers in ${paths.join(", ")}.` } : undefined;
}
