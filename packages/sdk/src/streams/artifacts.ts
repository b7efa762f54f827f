import * as store from "@bmad/artifact-store";
import { type DocumentKind, documentKinds } from "@bmad/documents";
import { matchArtifacts } from "@bmad/phase-engine";
import * as z from "zod";
import type { Host } from "../host.js";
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

const input = z.object({ project: projectField, stream: z.string().optional().describe("The default is the trunk.") });

export const listArtifacts = defineOperation(input, async (host, { project, stream: name }): Promise<Artifact[]> => {
  const workspace = await openWorkspace(host, project);
  const stream =
    name === undefined ? null : await workspace.studio.streams.get({ project: workspace.project.name, name });
  return artifactsOf(workspace, stream, await surveyOf(host, workspace, stream));
});

export const readArtifact = defineOperation(
  input.extend({ path: z.string().min(1) }),
  async (
    host,
    { project, stream: name, path },
  ): Promise<store.ArtifactFile & { filename: string; content: string }> => {
    const workspace = await openWorkspace(host, project);
    const folder =
      name === undefined
        ? await trunkFolderOf(host, workspace, path)
        : (await workspace.studio.streams.get({ project: workspace.project.name, name })).folder;
    return { ...(await store.readArtifact(folder, path)), filename: path };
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
  const { documents, stories, sprint } = stored.plan;
  const kinds = new Map(
    documentKinds.flatMap((kind) => (documents[kind]?.files ?? []).map((file) => [file, kind] as const)),
  );
  const matched = new Map(
    matchArtifacts(method, paths).flatMap(({ phase, paths }) => paths.map((path) => [path, phase] as const)),
  );
  const ofStories = new Set([sprint?.path, ...stories.map(({ storyFile }) => storyFile?.path)]);
  const phaseWith = (id: string | null): string | undefined =>
    method.phases.find(({ artifacts }) => artifacts?.some((artifact) => artifact.id === id))?.id;
  return (path) => {
    const kind = kinds.get(path) ?? null;
    return {
      kind,
      phase: phaseWith(kind) ?? matched.get(path) ?? (ofStories.has(path) ? phaseWith("stories") : null) ?? null,
    };
  };
}

/** The only files of a repository that are served. */
export function repoArtifacts({ stored, matched }: Survey): string[] {
  const { documents, stories, sprint } = stored.plan;
  const paths = [
    ...stored.files.filter((path) => /\.(md|ya?ml|json|txt|csv)$/i.test(path) && store.isArtifactPath(path)),
    ...Object.values(documents).flatMap(({ files }) => files),
    ...stories.map(({ storyFile }) => storyFile?.path),
    ...matched.map(({ path }) => path),
    sprint?.path,
  ];
  return [...new Set(paths.filter((path) => typeof path === "string"))];
}

async function trunkFolderOf(host: Host, workspace: OpenWorkspace, path: string): Promise<string> {
  const { repoPath, folder } = workspace.project;
  return repoArtifacts(await surveyOf(host, workspace, null)).includes(path) ? repoPath : folder;
}
