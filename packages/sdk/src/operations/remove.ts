import { findProjectRoot } from "@bmad/artifact-store";
import { loadSnapshot, planRemoval } from "@bmad/generators";
import * as z from "zod";
import { applyChanges, type ChangesResult } from "../context/generation/changes.js";
import { withProjectLock } from "../context/generation/project-lock.js";
import { defineOperation } from "../context/operation.js";

/** Takes out what `init` and `update` added. It needs only the lock, so it works with a broken configuration too. */
export const remove = defineOperation(
  z.object({ dryRun: z.boolean().optional() }),
  withProjectLock(async (host, { dryRun }): Promise<ChangesResult> => {
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    return applyChanges(host, root, planRemoval(await loadSnapshot(host.fs, root)), dryRun);
  }),
);
