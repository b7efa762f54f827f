import { basename } from "node:path";
import { listSkills } from "@bmad/conversations";
import { countBySeverity, type Diagnostic, formatDiagnostic, type Severity } from "@bmad/core";
import {
  type DocumentKind,
  documentKinds,
  evidenceOf,
  listEpics,
  type ProofVerdict,
  proofWord,
  type StoryStatus,
} from "@bmad/documents";
import { isAdvice, requirementsWithoutStory } from "@bmad/gates";
import { type ArtifactState, deriveProgress, type NextStep, type PhaseProgress } from "@bmad/phase-engine";
import { type LeftOutStory, leftOutStories, storiesDueForQa } from "@bmad/planner";
import type { LandedWork, Overview, WaitingWork } from "@bmad/runner";
import { phaseOptions } from "../../config/plan-options.js";
import type { Host } from "../host.js";
import type { Survey } from "./survey.js";

interface ArtifactStatus {
  path: string | null;
  state: ArtifactState;
  reason: string;
}

export interface StorySummary {
  id: string;
  title: string;
  epic: string;
  status: StoryStatus;
  /** The run's branch on which it is done, until that is merged. */
  builtOn?: string;
  /** Where to read it: its own file if it has one, or else its place among the epics. */
  file: string;
  line: number;
  /** Whether it was finished against requirements or criteria that have changed since, and which. */
  stale: boolean;
  staleReason: string | null;
  /** Whether a run recorded its tests and review. */
  evidence: boolean;
  /** Only for a built story whose evidence is not stale. */
  proof?: ProofVerdict;
  /** The same, in the word to show: an unproven story is `not proven`, or `untested` if no tests ran. */
  proofWord?: ReturnType<typeof proofWord>;
}

export interface StatusResult {
  project: string;
  /** The stream whose plan this is. Absent for the project's own. */
  stream?: string;
  method: string;
  bmadVersion: string | null;
  /** The folder of the BMAD 7 initiative that was read. */
  initiative?: string;
  phase: string | null;
  phases: PhaseProgress[];
  next: string;
  nextStep: NextStep;
  /** Work that a run has left on its branch. It comes before `nextStep`, which sees only the checkout. */
  waiting?: WaitingWork;
  /** The last run, if its work is merged and its branch is not cleared yet. */
  landed?: LandedWork;
  /** The whole product across its runs, with the work that waits. Absent before the first run. */
  overview?: Overview;
  artifacts: Record<DocumentKind, ArtifactStatus> & { sprintStatus: { path: string | null } };
  counts: { requirements: number; epics: number; stories: number };
  sprint: { total: number; done: number } | null;
  epics: { id: string; title: string }[];
  stories: StorySummary[];
  /** The stories that `run` leaves alone: they wait for a person, or need one that does. */
  leftOut?: LeftOutStory[];
  /** How many `check` gives. */
  findings: Record<Severity, number>;
  /** Those of `check`, without its advice on writing. */
  diagnostics: Diagnostic[];
}

export async function planStatus(host: Host, survey: Survey, stream?: string): Promise<StatusResult> {
  const { project, stored, method, matched } = survey;
  const { requirements, epics, sprint } = stored.plan;
  const source = stored.plan.documents.prd ?? stored.plan.documents.spec;
  const documents = documentStatuses(survey);
  const stories = storySummaries(survey);
  const leftOut = leftOutStories(stored.plan, { proposed: stored.proposedDependencies });
  const unread = stored.diagnostics.find(({ severity }) => severity === "error");
  const unsettled = stored.diagnostics.find(({ code }) => code === "no-initiative");
  const hasQa = project.config.methodology.phases.delivery.enabled && project.config.agents.qa?.enabled !== false;
  const dueForQa = hasQa ? storiesDueForQa(stored).length : 0;
  // The reports of earlier work say nothing of the stories that QA has not seen.
  const delivery = method.phases.find(({ id }) => id === "delivery" && dueForQa > 0)?.artifacts ?? [];
  const current = matched.filter(({ id }) => !delivery.some((artifact) => artifact.id === id));
  const { phase, phases, next } = deriveProgress(method, {
    artifacts: { ...documents, ...Object.fromEntries(current.map((artifact) => [artifact.id, artifact])) },
    stories: {
      total: stories.filter(({ status }) => status !== "dropped").length,
      done: stories.filter(({ status }) => status === "done").length,
      stale: survey.staleStories.size,
      dueForQa,
      waiting: leftOut.length,
      uncovered: requirementsWithoutStory(stored.plan).map(({ id }) => id),
      unread: stored.diagnostics.flatMap(({ code, file }) => (code === "unread-stories" && file ? file : [])),
      problem: unread && formatDiagnostic(unread),
    },
    obstacle: unsettled && `Choose an initiative. ${unsettled.hint}`,
    ...phaseOptions(project.config),
    skills: await listSkills(host.fs, project.root),
    stream,
  });
  // For `status`, having no plan yet is not an error.
  const diagnostics = survey.diagnostics.filter(({ code }) => code !== "no-plan");
  return {
    project: project.config.project.name ?? stored.stream?.project ?? basename(project.root),
    stream: stored.stream?.name,
    method: method.name,
    bmadVersion: stored.bmadVersion ?? null,
    initiative: stored.plan.initiative,
    phase,
    phases,
    next: next.message,
    nextStep: next,
    artifacts: { ...documents, sprintStatus: { path: sprint?.path ?? null } },
    counts: {
      requirements: requirements.filter(
        ({ kind, file }) => kind === "functional" && (source?.files.includes(file) ?? true),
      ).length,
      epics: epics.length,
      stories: stored.plan.stories.filter(({ inEpics }) => inEpics).length,
    },
    sprint: sprint && {
      total: sprint.entries.length,
      done: sprint.entries.filter(({ status }) => status === "done").length,
    },
    epics: listEpics(stored.plan).map(({ id, title }) => ({ id, title })),
    stories,
    leftOut,
    findings: countBySeverity(diagnostics),
    diagnostics: diagnostics.filter((diagnostic) => !isAdvice(diagnostic)),
  };
}

function documentStatuses({ stored, artifacts }: Survey): Record<DocumentKind, ArtifactStatus> {
  const entries = documentKinds.map((kind) => [
    kind,
    { path: stored.plan.documents[kind]?.path ?? null, ...artifacts[kind] },
  ]);
  return Object.fromEntries(entries) as Record<DocumentKind, ArtifactStatus>;
}

function storySummaries({ stored, staleStories }: Survey): StorySummary[] {
  return stored.plan.stories.map((story) => {
    const { id, title, epic, status, storyFile, file, line } = story;
    const staleReason = staleStories.get(id) ?? null;
    const record = staleReason === null ? evidenceOf(stored.plan, story, stored.evidence) : undefined;
    const place = storyFile ? { file: storyFile.path, line: 1 } : { file, line };
    return {
      id,
      title,
      epic,
      status,
      ...place,
      stale: staleReason !== null,
      staleReason,
      evidence: id in stored.evidence,
      ...(record && { proof: record.proof?.verdict ?? "unproven", proofWord: proofWord(record) }),
    };
  });
}
