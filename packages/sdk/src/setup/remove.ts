import { findProjectRoot } from "@bmad/artifact-store";
import { loadSnapshot, planRemoval } from "@bmad/generators";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { type ChangesResult, carryOut } from "./changes.js";
import { inTurn } from "./in-turn.js";

/** Takes out what `init` and `update` added. It needs only the lock, so it works with a broken configuration too. */
export const remove = defineOperation(
  z.object({ dryRun: z.boolean().optional() }),
  inTurn(async (host, { dryRun }): Promise<ChangesResult> => {
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    return carryOut(host, root, planRemoval(await loadSnapshot(host.fs, root)), dryRun);
  }),
);
