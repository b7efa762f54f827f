import { BmadError } from "@bmad/core";
import { hasLock } from "@bmad/generators";
import type { PinChange } from "@bmad/git";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { type ChangesResult, carryOut } from "./changes.js";
import { openSharedProject, planGeneration } from "./generation.js";
import { inTurn } from "./in-turn.js";

export interface UpdateResult extends ChangesResult {
  /** The remotes whose pins were set or moved. */
  sources: PinChange[];
}

/** Brings the generated files in line with the configuration and the sources. */
export const update = defineOperation(
  z.object({ dryRun: z.boolean().optional(), sources: z.boolean().optional(), force: z.boolean().optional() }),
  inTurn(async (host, { dryRun, sources, force }): Promise<UpdateResult> => {
    const project = await openSharedProject(host);
    if (project.layers.length === 0 && !(await hasLock(host.fs, project.root))) {
      throw new BmadError("not-initialised", "This project has no swarm.yaml, so there is nothing to update.", {
        hint: "Run: bmad-swarm init",
        kind: "usage",
      });
    }
    const generation = await planGeneration(host, project, { movePins: sources, force });
    return { ...(await carryOut(host, project.root, generation, dryRun)), sources: generation.sources };
  }),
);
