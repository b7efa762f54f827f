import type { StoredPlan, Stream } from "@bmad/artifact-store";
import type { Plan } from "@bmad/documents";
import { openGit } from "@bmad/git";
import { checkActive, evidenceFolderOf, findStreamAt, getStream, loadBasePlan, syncStream } from "@bmad/streams";
import type { Host } from "../host.js";
import { openWorkspace, studioOf } from "./workspace.js";

export interface LocatedStream {
  stream: Stream;
  /** Throws if the stream is archived. */
  evidenceFolder(): Promise<string>;
  loadPlan(): Promise<StoredPlan>;
  loadBase(own: Plan): Promise<Plan>;
}

export async function locateStream(host: Host, root: string, name?: string): Promise<LocatedStream | undefined> {
  const here = name === undefined ? await findStreamAt(studioOf(host), openGit(root, host.env)) : undefined;
  const wanted = name ?? here?.name;
  if (wanted === undefined) return undefined;
  const workspace = await openWorkspace({ ...host, cwd: root }, here?.project);
  const stream = here ?? (await getStream(workspace, wanted));
  return {
    stream,
    loadPlan: () => syncStream(workspace, stream),
    loadBase: (own) => loadBasePlan(workspace, stream, own),
    evidenceFolder() {
      checkActive(stream);
      return evidenceFolderOf(workspace, stream);
    },
  };
}
