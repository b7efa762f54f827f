import { join, relative, sep } from "node:path";
import { countBySeverity, type Diagnostic, type Severity } from "@bmad/core";
import * as z from "zod";
import { openContext } from "../context/context.js";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import { surveyPlan } from "../context/survey/survey.js";

export interface CheckResult {
  ok: boolean;
  counts: Record<Severity, number>;
  diagnostics: Diagnostic[];
}

const input = z.object({
  stream: z.string().optional(),
  strict: z.boolean().default(false).describe("Whether a warning fails too."),
  allowNoPlan: z.boolean().optional().describe("Whether a project that has no plan passes."),
  relativeTo: z.string().optional().describe("The folder that paths start from, in place of the project's root."),
  locate: z.boolean().default(false).describe("Whether a finding about no one file is placed in a file that exists."),
});

export const check = defineOperation(
  input,
  async (host, { stream, strict, allowNoPlan, relativeTo, locate }): Promise<CheckResult> => {
    const { project, stored } = await openContext(host, stream);
    const { diagnostics: found } = await surveyPlan(host, project, stored);
    const diagnostics = found.map(
      (each): Diagnostic => (allowNoPlan && each.code === "no-plan" ? { ...each, severity: "info" } : each),
    );
    const document = Object.values(stored.plan.documents)[0]?.files[0];
    const counts = countBySeverity(diagnostics);
    const fallback = locate ? await someFile(host, stored.root, document) : undefined;
    const moved = (diagnostic: Diagnostic): Diagnostic => {
      const { file = fallback } = diagnostic;
      if (file === undefined) return diagnostic;
      return {
        ...diagnostic,
        file: relativeTo ? relative(relativeTo, join(stored.root, file)).replaceAll(sep, "/") : file,
      };
    };
    return { ok: counts.error === 0 && !(strict && counts.warning > 0), counts, diagnostics: diagnostics.map(moved) };
  },
);

/** The settings, a document of the plan, or else what lies at the top. An empty folder has only itself. */
async function someFile({ fs }: Host, root: string, document: string | undefined): Promise<string> {
  const entries = await fs.readdir(root, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isFile() && !entry.name.startsWith(".")).map(({ name }) => name);
  if (names.includes("swarm.yaml")) return "swarm.yaml";
  return document ?? names.find((name) => /^readme/i.test(name)) ?? names.sort()[0] ?? ".";
}
