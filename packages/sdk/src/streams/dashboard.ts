import { type Diagnostic, isBmadError, toDiagnostic } from "@bmad/core";
import type { Collisions } from "@bmad/streams";
import * as z from "zod";
import type { Host } from "../host.js";
import { defineOperation } from "../operation.js";
import type { Memo } from "./memo.js";
import type { Progress, StreamSummary } from "./progress.js";
import { detailOf, type ProjectDetail } from "./projects.js";
import { streamConflicts } from "./streams.js";
import { studioOf, workspaceOf } from "./workspace.js";

/** Something that only the user can move on. */
export interface WaitingItem {
  kind: "approval" | "unfinished";
  projectId: string;
  /** `null` for the trunk. */
  streamId: string | null;
  message: string;
  /** For an approval. */
  artifact?: string;
}

export interface DashboardProject extends ProjectDetail {
  /** `null` if they could not be found; `diagnostics` then says why. */
  collisions: Collisions | null;
}

export interface Dashboard {
  waiting: WaitingItem[];
  projects: DashboardProject[];
  diagnostics: Diagnostic[];
}

export const dashboard = defineOperation(z.object({}), async (host, _input, memo?: Memo): Promise<Dashboard> => {
  const { projects: registered, diagnostics } = await studioOf(host).projects.list();
  const projects: DashboardProject[] = [];
  for (const project of registered) {
    const detail = await detailOf(host, await workspaceOf(host, project), memo);
    projects.push({ ...detail, collisions: await collisionsOf(host, detail, memo) });
  }
  return { waiting: projects.flatMap(waitingIn), projects, diagnostics };
});

async function collisionsOf(
  host: Host,
  { name, repoExists, repoPath, diagnostics }: ProjectDetail,
  memo?: Memo,
): Promise<Collisions | null> {
  if (!repoExists) return null;
  try {
    return await streamConflicts(host, { project: name }, memo);
  } catch (error) {
    if (!isBmadError(error)) throw error;
    diagnostics.push(toDiagnostic(error, repoPath));
    return null;
  }
}

function waitingIn({ name: projectId, trunk, streams }: DashboardProject): WaitingItem[] {
  function approval({ nextStep }: Progress, streamId: string | null): WaitingItem[] {
    if (nextStep?.action !== "approve") return [];
    return [
      { kind: "approval", projectId, streamId, message: nextStep.message, artifact: nextStep.artifact ?? undefined },
    ];
  }
  function unfinished({ name: streamId, pending }: StreamSummary): WaitingItem[] {
    if (!pending) return [];
    return [
      {
        kind: "unfinished",
        projectId,
        streamId,
        message: `\`stream ${pending.action}\` has not finished. If it was cut short, run it again.`,
      },
    ];
  }
  return [
    ...approval(trunk, null),
    ...streams.flatMap((stream) => [...approval(stream.progress, stream.name), ...unfinished(stream)]),
  ];
}
