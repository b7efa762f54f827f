import { join } from "node:path";
import { listFiles } from "@bmad/artifact-store";
import { mergeLayers } from "@bmad/config-merge";
import { readText } from "@bmad/core";
import { documentKinds } from "@bmad/documents";
import {
  type Assessment,
  assessPlan,
  joinFindings,
  judgeMatches,
  type MatchedArtifact,
  misspeltChecks,
  unusedPatterns,
} from "@bmad/gates";
import { findArtifacts, type Method, presets, withoutArtifacts } from "@bmad/phase-engine";
import { gateOptions } from "../../config/plan-options.js";
import { swarmConfigSchema } from "../../config/schema.js";
import { type ProjectPlan } from "../context.js";
import type { Host } from "../host.js";
import { type Project } from "../project.js";
import { loadMethod } from "./method.js";

export interface Survey extends Assessment {
  project: Project;
  stored: ProjectPlan;
  method: Method;
  matched: MatchedArtifact[];
}

/** Holds a plan to every gate. `status` and `check` are two views of this. */
export async function surveyPlan(host: Host, project: Project, stored: ProjectPlan): Promise<Survey> {
  const method = await loadMethod(host, project, stored.layout.style);
  const options = gateOptions(project.config);
  const isPreset = Object.values(presets).includes(method);
  // The plan's reader finds its documents, so their patterns need not be compiled.
  const toMatch = isPreset ? withoutArtifacts(method, documentKinds) : method;
  const matches = await findArtifacts(toMatch, stored.files, (path) => listFiles(host.fs, stored.root, path));
  const matched = await judgeMatches(matches, (path) => readText(host.fs, join(stored.root, path)), options);
  const assessment = assessPlan(stored, options);
  const ofSettings = [
    ...project.diagnostics,
    ...misspeltChecks(options, stored.diagnostics, (code) =>
      mergeLayers(swarmConfigSchema, project.layers).origin(["checks", code]),
    ),
    ...(isPreset ? [] : unusedPatterns(matches, stored.plan)),
  ];
  const diagnostics = [...ofSettings, ...joinFindings(stored, assessment.diagnostics, matched)];
  return { ...assessment, project, stored, method, matched, diagnostics };
}
