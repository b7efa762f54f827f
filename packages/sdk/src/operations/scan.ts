import { planChange } from "@bmad/generators";
import type { Scan } from "@bmad/scanner";
import * as z from "zod";
import { loadOwnPlan } from "../context/context.js";
import { applyChanges, type ChangesResult } from "../context/generation/changes.js";
import { reviseContext, scanCodebase } from "../context/generation/codebase.js";
import { withProjectLock } from "../context/generation/project-lock.js";
import { defineOperation } from "../context/operation.js";
import { openSharedProject } from "../context/project.js";

export interface ScanResult extends ChangesResult, Omit<Scan, "diagnostics"> {
  /** The project context file. */
  path: string;
}

/** Describes the codebase, and writes that into the project context. */
export const scan = defineOperation(
  z.object({ dryRun: z.boolean().optional() }),
  withProjectLock(async (host, { dryRun }): Promise<ScanResult> => {
    const project = await openSharedProject(host);
    const { layout } = await loadOwnPlan(host, project);
    const found = await scanCodebase(host, project.root, layout);
    const { path, before, after } = await reviseContext(host, project, layout, found);
    const plan = { changes: planChange(path, before, after), diagnostics: found.diagnostics };
    return { ...found, path, ...(await applyChanges(host, project.root, plan, dryRun)) };
  }),
);
