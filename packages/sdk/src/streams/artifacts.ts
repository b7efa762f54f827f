import * as store from "@bmad/artifact-store";
import type { DocumentKind } from "@bmad/documents";
import { phasesOfFiles } from "@bmad/phase-engine";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import type { Survey } from "../reading/survey.js";
import { surveyOf } from "./progress.js";
import { type OpenWorkspace, openWorkspace, projectField } from "./workspace.js";

export interface Artifact extends store.ArtifactFile {
  /** The same as `path`, under the name that events use. */
  filename: string;
  /** A trunk has artifacts in its repository, and may have more in its folder of the store. */
  location: "repo" | "store";
  /** The document of the plan that it is, or is a shard of. */
  kind: DocumentKind | null;
  phase: string | null;
}

export interface ArtifactContent extends store.ArtifactFile {
  filename: string;
  content: string;
  /** Of the whole document that it is, or is a part of: what `approve` takes as `shown`. */
  fingerprint: string | null;
}

const input = z.object({ project: projectField, stream: z.string().optional().describe("The default is the trunk.") });

export const listArtifacts = defineOperation(input, async (host, { project, stream: name }): Promise<Artifact[]> => {
  const workspace = await openWorkspace(host, project);
  const stream =
    name === undefined ? null : await workspace.studio.streams.get({ project: workspace.project.name, name });
  return artifactsOf(workspace, stream, await surveyOf(host, workspace, stream));
});

export const readArtifact = defineOperation(
  input.extend({ path: z.string().min(1) }),
  async (host, { project, stream: name, path }): Promise<ArtifactContent> => {
    const workspace = await openWorkspace(host, project);
    const stream =
      name === undefined ? null : await workspace.studio.streams.get({ project: workspace.project.name, name });
    // The fingerprint is taken first, so that it is never of a newer text than the content.
    const survey = await surveyOf(host, workspace, stream);
    const inRepo = !stream && repoArtifacts(survey).includes(path);
    const kind = stream || inRepo ? classifier(survey, [path])(path).kind : null;
    const folder = inRepo ? workspace.project.repoPath : (stream ?? workspace.project).folder;
    const fingerprint = (kind && survey.stored.plan.documents[kind]?.fingerprint) ?? null;
    return { ...(await store.readArtifact(folder, path)), filename: path, fingerprint };
  },
);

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
): (path: string) => Pick<Artifact, "kind" | "phase"> {
  const parts = store.filesOfPlan(stored);
  const phases = phasesOfFiles(
    method,
    paths.map((path) => ({ path, artifact: parts.get(path) })),
  );
  return (path) => {
    const part = parts.get(path) ?? null;
    return { kind: part === "stories" ? null : part, phase: phases.get(path) ?? null };
  };
}

/** The only files of a repository that are served. */
export function repoArtifacts({ stored, matched }: Survey): string[] {
  return [...new Set([...store.filesOfPlan(stored).keys(), ...matched.flatMap(({ path }) => path ?? [])])];
}
