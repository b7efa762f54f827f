import type { StoredPlan, Stream } from "@bmad/artifact-store";
import type { Plan } from "@bmad/documents";
import { openGit } from "@bmad/git";
import type { StreamTarget } from "@bmad/runner";
import { checkActive, evidenceFolderOf, findStreamAt, getStream, loadBasePlan, syncStream } from "@bmad/streams";
import type { Host } from "./host.js";
import { openWorkspace, studioOf } from "./workspace.js";

export interface LocatedStream {
  record: Stream;
  /** What a run needs to know of it. Throws if the stream is archived. */
  target(): Promise<StreamTarget>;
  /** Marks as done in the store the stories whose evidence the stream's branch holds, and resolves to the plan. */
  sync(): Promise<StoredPlan>;
  loadBase(own: Plan): Promise<Plan>;
}

export async function locateStream(host: Host, root: string, name?: string): Promise<LocatedStream | undefined> {
  const here = name === undefined ? await findStreamAt(studioOf(host), openGit(root, host.env)) : undefined;
  const wanted = name ?? here?.name;
  if (wanted === undefined) return undefined;
  const workspace = await openWorkspace({ ...host, cwd: root }, here?.project);
  const stream = here ?? (await getStream(workspace, wanted));
  return {
    record: stream,
    sync: () => syncStream(workspace, stream),
    loadBase: (own) => loadBasePlan(workspace, stream, own),
    async target() {
      checkActive(stream);
      const evidenceFolder = await evidenceFolderOf(workspace, stream);
      return { name: stream.name, branch: stream.branch, planRoot: stream.folder, evidenceFolder };
    },
  };
}
