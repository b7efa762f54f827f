import * as store from "@bmad/artifact-store";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { type Artifact, artifactsOf, classifier, repoArtifacts } from "../context/store/artifacts.js";
import { surveyOf } from "../context/store/summaries.js";
import { openWorkspace, projectField } from "../context/workspace.js";

export interface ArtifactContent extends store.ArtifactFile {
  filename: string;
  content: string;
  /** Of the whole document that it is, or is a part of: what `approve` takes as `shown`. */
  fingerprint: string | null;
  /** The same by kind, for a file that is a part of several documents. */
  fingerprints: Record<string, string | undefined>;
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
    const { kind, kinds } = stream || inRepo ? classifier(survey, [path])(path) : { kind: null, kinds: [] };
    const folder = inRepo ? workspace.project.repoPath : (stream ?? workspace.project).folder;
    const fingerprints = Object.fromEntries(
      kinds.map((each) => [each, survey.stored.plan.documents[each]?.fingerprint]),
    );
    const fingerprint = (kind && fingerprints[kind]) ?? null;
    return { ...(await store.readArtifact(folder, path)), filename: path, fingerprint, fingerprints };
  },
);
