import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { BmadError, ifExists, readText } from "@bmad/core";
import { renderDiff } from "@bmad/generators";
import { loadAgentCommands } from "@bmad/runner";
import * as z from "zod";
import { withCommands } from "../../config/with-commands.js";
import type { ChangesResult } from "../../context/generation/changes.js";
import { withProjectLock } from "../../context/generation/project-lock.js";
import { defineOperation } from "../../context/operation.js";
import { openSharedProject } from "../../context/project.js";
import { repoOf } from "../../context/repo.js";

const FILE = "swarm.yaml";

/** Writes the commands that an agent worked out, and a run verified, to `swarm.yaml`. Its other keys and comments stay. */
export const keepCommands = defineOperation(
  z.object({ dryRun: z.boolean().optional() }),
  withProjectLock(async (host, { dryRun }): Promise<ChangesResult> => {
    const project = await openSharedProject(host);
    const commands = await loadAgentCommands(await repoOf(host, project));
    if (!commands) {
      throw new BmadError("no-commands-to-keep", "No agent has worked out commands for this project.", {
        hint: "A run asks one only where the commands that it detects do not work.",
        kind: "not-found",
      });
    }
    const path = join(project.root, FILE);
    const before = await ifExists(readText(host.fs, path));
    const text = withCommands(before ?? "", commands);
    if (text === before) return { changes: [], diagnostics: [] };
    if (!dryRun) await writeArtifact(project.root, { path, text });
    const change = { path: FILE, action: before === undefined ? "create" : "update" } as const;
    const diff = renderDiff({ ...change, before, after: text });
    return { changes: [{ ...change, ...(dryRun && { diff }) }], diagnostics: [] };
  }),
);
