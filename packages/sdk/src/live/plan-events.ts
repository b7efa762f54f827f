import type { Stream } from "@bmad/artifact-store";
import type { FileChange } from "@bmad/artifact-store/watch";
import type { Host } from "../context/host.js";
import { artifactsOf, classifier, repoArtifacts } from "../context/store/artifacts.js";
import type { ProjectEvent } from "../context/store/events.js";
import type { Memo } from "../context/store/memo.js";
import { recordPhase, summarizePlan, surveyOf, toPlanSummary } from "../context/store/summaries.js";
import { planStatus } from "../context/survey/plan-status.js";
import type { OpenWorkspace } from "../context/workspace.js";
import { keyOf } from "./memo.js";

/** What the watchers of one server share. */
export interface WatchState {
  host: Host;
  memo: Memo;
  /** The phase that clients last knew, by `keyOf`. */
  phases: Map<string, string | null>;
  emit: (event: ProjectEvent) => void;
  onError: (error: unknown) => void;
}

/** Derives a plan's progress ahead of the first request, and notes its phase. */
export async function learnPlan(
  { host, memo, phases }: WatchState,
  workspace: OpenWorkspace,
  stream: Stream | null,
): Promise<void> {
  const key = keyOf(stream ?? workspace.project);
  const { phase } = await summarizePlan(host, workspace, stream, memo);
  if (!phases.has(key)) phases.set(key, phase);
}

/** Reads a plan again after `files` have changed, and reports them and what follows from them. */
export async function reportPlan(
  { host, memo, phases, emit }: WatchState,
  workspace: OpenWorkspace,
  stream: Stream | null,
  { files, inRepo = false }: { files: FileChange[]; inRepo?: boolean },
): Promise<void> {
  const projectId = workspace.project.name;
  const place = { projectId, streamId: stream?.name ?? null };
  const key = keyOf(stream ?? workspace.project);
  memo.forget(projectId, stream ?? workspace.project);

  // If the plan cannot be read, its files are still reported, and its progress says what is wrong.
  const survey = await surveyOf(host, workspace, stream).catch(() => undefined);
  const classify =
    survey &&
    classifier(
      survey,
      files.map(({ path }) => path),
    );
  const served = inRepo && survey ? new Set(repoArtifacts(survey)) : undefined;
  const progress = await (survey
    ? memo.recall(projectId, stream ?? workspace.project, "progress", async () =>
        toPlanSummary(await planStatus(host, survey, stream?.name)),
      )
    : summarizePlan(host, workspace, stream, memo));

  for (const { type, path: filename } of files) {
    if (type === "deleted") emit({ type: "artifact:deleted", payload: { ...place, filename } });
    else if (served?.has(filename) ?? true) {
      emit({ type: `artifact:${type}`, payload: { ...place, filename, phase: classify?.(filename).phase ?? null } });
    }
  }
  const known = phases.has(key) ? phases.get(key) : (stream?.phase ?? null);
  // The first read of the plan may have included this change already. Then only the phase in `stream.json` is behind.
  const isNewToRecord =
    stream !== null && stream.phase !== progress.phase && files.some(({ type }) => type !== "updated");
  if (survey && (known !== progress.phase || isNewToRecord)) {
    phases.set(key, progress.phase);
    const artifacts = (await artifactsOf(workspace, stream, survey)).map(({ path }) => path);
    const payload = { projectId, phase: progress.phase, artifacts };
    emit(
      stream
        ? { type: "stream:phase-changed", payload: { ...payload, streamId: stream.name } }
        : { type: "project:phase-changed", payload },
    );
  }
  emit({ type: "plan:changed", payload: { ...place, progress } });
  if (stream) await recordPhase(workspace, stream, progress);
}
