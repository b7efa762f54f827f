import * as store from "@bmad/artifact-store";
import { type DocumentKind, documentKinds } from "@bmad/documents";
import { phasesOfFiles } from "@bmad/phase-engine";
import type { Survey } from "../survey/survey.js";
import type { OpenWorkspace } from "../workspace.js";

export interface Artifact extends store.ArtifactFile {
  /** The same as `path`, under the name that events use. */
  filename: string;
  /** A trunk has artifacts in its repository, and may have more in its folder of the store. */
  location: "repo" | "store";
  /** The document of the plan that it is, or is a shard of. */
  kind: DocumentKind | null;
  /** All the documents that it is a part of: a PRD may hold the epics. */
  kinds: DocumentKind[];
  phase: string | null;
}

export async function artifactsOf(
  { project }: OpenWorkspace,
  stream: store.Stream | null,
  survey: Survey,
): Promise<Artifact[]> {
  const inRepo = stream ? [] : await store.listArtifacts(project.repoPath, repoArtifacts(survey));
  const shadowed = new Set(inRepo.map(({ path }) => path));
  const inStore = (await store.listArtifacts((stream ?? project).folder)).filter(({ path }) => !shadowed.has(path));
  const classify = classifier(survey, [...shadowed, ...inStore.map(({ path }) => path)]);
  return [
    ...inRepo.map((file): Artifact => ({ ...file, filename: file.path, location: "repo", ...classify(file.path) })),
    ...inStore.map((file): Artifact => ({ ...file, filename: file.path, location: "store", ...classify(file.path) })),
  ];
}

/** Tells the document and the phase of each of `paths`. */
export function classifier(
  { stored, method }: Survey,
  paths: string[],
): (path: string) => Pick<Artifact, "kind" | "kinds" | "phase"> {
  const parts = store.filesOfPlan(stored);
  const phases = phasesOfFiles(
    method,
    paths.map((path) => ({ path, artifact: parts.get(path) })),
  );
  return (path) => {
    const part = parts.get(path) ?? null;
    const kinds = documentKinds.filter((kind) => stored.plan.documents[kind]?.files.includes(path));
    return { kind: part === "stories" ? null : part, kinds, phase: phases.get(path) ?? null };
  };
}

/** The only files of a repository that are served. */
export function repoArtifacts({ stored, matched }: Survey): string[] {
  return [...new Set([...store.filesOfPlan(stored).keys(), ...matched.flatMap(({ path }) => path ?? [])])];
}
