import { mergeLayers } from "@bmad/config-merge";
import { documentKinds } from "@bmad/documents";
import { type Assessment, assessPlan, misspeltChecks, unusedPatterns } from "@bmad/gates";
import { type Method, presets, withoutArtifacts } from "@bmad/phase-engine";
import { swarmConfigSchema } from "../config/schema.js";
import type { Host } from "../host.js";
import { loadProjectPlan, type ProjectPlan } from "../plans/load-project-plan.js";
import { openProject, type Project } from "../project.js";
import { gateOptions } from "./gate-options.js";
import { findMatches, loadMatchedArtifacts, type MatchedArtifact } from "./matched-artifacts.js";
import { loadMethod } from "./method.js";

export interface Survey extends Assessment {
  project: Project;
  stored: ProjectPlan;
  method: Method;
  matched: MatchedArtifact[];
}

/** Reads the project and holds it to every gate. `status` and `check` are two views of this. */
export async function surveyProject(host: Host, stream: string | undefined): Promise<Survey> {
  const project = await openProject(host);
  return surveyPlan(host, project, await loadProjectPlan(host, project, stream));
}

export async function surveyPlan(host: Host, project: Project, stored: ProjectPlan): Promise<Survey> {
  const method = await loadMethod(host, project, stored.layout.style);
  const options = gateOptions(project.config);
  const isPreset = Object.values(presets).includes(method);
  // The plan's reader finds its documents, so their patterns need not be compiled.
  const matches = await findMatches(
    host,
    isPreset ? withoutArtifacts(method, documentKinds) : method,
    stored.root,
    stored.files,
  );
  const matched = await loadMatchedArtifacts(host, stored.root, matches, options);
  // The plan's own reports are checked with the plan.
  const reviewed = new Set(stored.reviews.map(({ path }) => path));
  const others = matched.filter(({ path }) => !reviewed.has(path ?? "")).flatMap(({ diagnostics }) => diagnostics);
  const assessment = assessPlan(stored, options);
  const ofPlan = assessment.diagnostics.filter(({ code }) => code !== "no-plan" || matched.length === 0);
  const ofSettings = [
    ...project.diagnostics,
    ...misspeltChecks(options, stored.diagnostics, (code) =>
      mergeLayers(swarmConfigSchema, project.layers).origin(["checks", code]),
    ),
    ...(isPreset ? [] : unusedPatterns(matches, stored.plan)),
  ];
  return { ...assessment, project, stored, method, matched, diagnostics: [...ofSettings, ...ofPlan, ...others] };
}
