import { isAbsolute, join, posix } from "node:path";
import type { PlanLayout } from "@bmad/artifact-store";
import { BmadError, ifExists, readText } from "@bmad/core";
import { planChange } from "@bmad/generators";
import { openGit } from "@bmad/git";
import { type Scan, scanProject, updateProjectContext } from "@bmad/scanner";
import * as z from "zod";
import type { Host } from "../host.js";
import { defineOperation } from "../operation.js";
import { loadOwnPlan } from "../plans/load-project-plan.js";
import type { Project } from "../project.js";
import { type ChangesResult, carryOut } from "./changes.js";
import { openSharedProject } from "./generation.js";
import { inTurn } from "./in-turn.js";

export interface ScanResult extends ChangesResult, Omit<Scan, "diagnostics"> {
  /** The project context file. */
  path: string;
}

/** Describes the codebase, and writes that into the project context. */
export const scan = defineOperation(
  z.object({ dryRun: z.boolean().optional() }),
  inTurn(async (host, { dryRun }): Promise<ScanResult> => {
    const project = await openSharedProject(host);
    const { layout } = await loadOwnPlan(host, project);
    const found = await scanCodebase(host, project.root, layout);
    const { path, before, after } = await reviseContext(host, project, layout, found);
    const plan = { changes: planChange(path, before, after), diagnostics: found.diagnostics };
    return { ...found, path, ...(await carryOut(host, project.root, plan, dryRun)) };
  }),
);

export function scanCodebase(host: Host, root: string, layout: PlanLayout): Promise<Scan> {
  const exclude = [layout.documents.context, `${posix.dirname(layout.reviews)}/`, "overrides/agents/"];
  return scanProject(host.fs, root, { git: openGit(root, host.env), exclude, testReports: true });
}

/** What `swarm.yaml` says outranks what the scan guessed. */
export async function reviseContext(
  host: Host,
  { root, config }: Project,
  layout: PlanLayout,
  found: Scan,
): Promise<{ path: string; before?: string; after: string }> {
  const path = layout.documents.context;
  if (isAbsolute(path) || path.startsWith("../") || (await ifExists(host.fs.stat(join(root, path))))?.isDirectory()) {
    throw new BmadError("unusable-context-path", `The project context, ${path}, is not a file inside the project.`, {
      hint: "Set artifacts.context in swarm.yaml to a Markdown file.",
      kind: "usage",
    });
  }
  const before = await ifExists(readText(host.fs, join(root, path), { keepBom: true }));
  const additional = [...config.stack.additional, ...found.stack.additional];
  const after = updateProjectContext(before, {
    ...found,
    ...config.project,
    stack: { ...found.stack, ...config.stack, additional },
    commands: { setup: config.run.setup ?? found.commands.setup, test: config.run.test ?? found.commands.test },
  });
  return { path, before, after };
}
