import { BmadError } from "@bmad/core";
import { hasLock } from "@bmad/generators";
import * as z from "zod";
import { applyChanges, type UpdateResult } from "../context/generation/changes.js";
import { planGeneration } from "../context/generation/generation.js";
import { withProjectLock } from "../context/generation/project-lock.js";
import { defineOperation } from "../context/operation.js";
import { openSharedProject } from "../context/project.js";

/** Brings the generated files in line with the configuration and the sources. */
export const update = defineOperation(
  z.object({ dryRun: z.boolean().optional(), sources: z.boolean().optional(), force: z.boolean().optional() }),
  withProjectLock(async (host, { dryRun, sources, force }): Promise<UpdateResult> => {
    const project = await openSharedProject(host);
    if (project.layers.length === 0 && !(await hasLock(host.fs, project.root))) {
      throw new BmadError("not-initialised", "This project has no swarm.yaml, so there is nothing to update.", {
        hint: "Run: bmad-swarm init",
        kind: "usage",
      });
    }
    const generation = await planGeneration(host, project, { movePins: sources, force });
    return { ...(await applyChanges(host, project.root, generation, dryRun)), sources: generation.sources };
  }),
);
