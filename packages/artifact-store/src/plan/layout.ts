import { posix } from "node:path";
import { isInside } from "@bmad/core";
import { type DocumentKind, documentKinds } from "@bmad/documents";
import { documentPath } from "./initiative.js";
import type { KnownPaths, PlanLayout } from "./stored-plan.js";
import type { Survey } from "./survey.js";

const FILE_NAMES: Record<DocumentKind, string> = {
  brief: "product-brief.md",
  research: "research.md",
  prd: "prd.md",
  ux: "ux-design.md",
  architecture: "architecture.md",
  epics: "epics.md",
  spec: "spec.md",
  context: "project-context.md",
};

const SWARM_FOLDERS: Record<DocumentKind, string> = {
  brief: "planning",
  research: "exploration",
  prd: "planning",
  ux: "design",
  architecture: "design",
  epics: "implementation",
  spec: "planning",
  context: "context",
};

export function flatLayout(known: KnownPaths): PlanLayout {
  return { style: "bmad", ...artifacts(known, () => ".", "."), ...records(".") };
}

/** Each initiative has a story 1.1, so each keeps its own records. Nothing is ever written at its `sprintStatus`. */
export function initiativeLayout(known: KnownPaths, folder: string): PlanLayout {
  const documents = Object.fromEntries(documentKinds.map((kind) => [kind, known[kind] ?? documentPath(kind, folder)]));
  return {
    style: "bmad",
    ...artifacts({ ...documents, stories: folder }, () => folder, folder),
    ...records(posix.join(folder, "swarm")),
  };
}

/** The layout is where the plan is. With no plan yet, it is BMAD's if that is in use, and otherwise ours. */
export function projectLayout(known: KnownPaths, survey: Survey, artifactsDir: string): PlanLayout {
  const { installation, files } = survey;
  const anchor = known.prd ?? known.epics ?? known.sprintStatus ?? known.stories ?? known.spec;
  const started = (folder: string): boolean => files.some((file) => isInside(file, folder) && file.endsWith(".md"));
  const ours = swarmLayout(known, artifactsDir);
  if (anchor ? isInside(anchor, artifactsDir) : started(artifactsDir) || !(installation ?? started("_bmad-output"))) {
    return ours;
  }

  const top = anchor?.includes("/") ? anchor.split("/")[0] : undefined;
  const output =
    installation && (!anchor || isInside(anchor, installation.output))
      ? installation.output
      : (top ?? (anchor ? "docs" : "_bmad-output"));
  const within = (folder: string | undefined): string | undefined =>
    folder && isInside(folder, output) ? folder : undefined;
  const divided = (name: string): string => (output === "_bmad-output" ? `${output}/${name}` : output);
  const planning = within(installation?.planning) ?? divided("planning-artifacts");
  const implementation = within(installation?.implementation) ?? divided("implementation-artifacts");
  const stories =
    known.stories ?? within(installation?.stories) ?? (implementation === output ? undefined : implementation);
  // Evidence must not be lost to sight when a plan moves, so records stay where they were first written.
  const recorded = files
    .map((file) => /^(.*\/swarm)\/(?:evidence|approvals)\/[^/]+\.json$/.exec(file)?.[1])
    .find(Boolean);
  const recordedInOurs =
    !recorded && files.some((file) => isInside(file, ours.evidence) || isInside(file, ours.approvals));
  return {
    ...(recordedInOurs ? ours : records(recorded ?? posix.join(output, "swarm"))),
    style: "bmad",
    ...artifacts({ ...known, stories }, (kind) => (kind === "context" ? output : planning), implementation),
  };
}

function swarmLayout(known: KnownPaths, base: string): PlanLayout {
  const implementation = posix.join(base, "implementation");
  return {
    style: "swarm",
    ...artifacts(known, (kind) => posix.join(base, SWARM_FOLDERS[kind]), implementation),
    ...records(base),
    evidence: posix.join(implementation, "evidence"),
    dependencies: posix.join(implementation, "dependencies.yaml"),
    decisionLog: posix.join(base, "context/decision-log.md"),
  };
}

type Artifacts = Pick<PlanLayout, "documents" | "sprintStatus" | "stories">;

function artifacts(known: KnownPaths, folderOf: (kind: DocumentKind) => string, implementation: string): Artifacts {
  const documents = { ...FILE_NAMES };
  for (const kind of documentKinds) documents[kind] = known[kind] ?? posix.join(folderOf(kind), FILE_NAMES[kind]);
  return {
    documents,
    sprintStatus: known.sprintStatus ?? posix.join(implementation, "sprint-status.yaml"),
    stories: known.stories ?? posix.join(implementation, "stories"),
  };
}

function records(folder: string): Omit<PlanLayout, keyof Artifacts | "style"> {
  return {
    reviews: posix.join(folder, "reviews"),
    evidence: posix.join(folder, "evidence"),
    approvals: posix.join(folder, "approvals"),
    dependencies: posix.join(folder, "dependencies.yaml"),
    decisionLog: posix.join(folder, "decision-log.md"),
  };
}
