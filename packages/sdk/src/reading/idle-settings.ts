import { mergeLayers } from "@bmad/config-merge";
import { type Diagnostic, suggest } from "@bmad/core";
import { documentKinds, type Plan } from "@bmad/documents";
import { checks } from "@bmad/gates";
import type { ArtifactMatch } from "@bmad/phase-engine";
import { swarmConfigSchema } from "../config/schema.js";
import type { Project } from "../project.js";

/** Codes under `checks:` that are near one of ours. Any other may be a reader's, which has no catalogue. */
export function misspeltChecks({ config, layers }: Project, reading: readonly Diagnostic[]): Diagnostic[] {
  const known = [...Object.keys(checks), ...reading.map(({ code }) => code)];
  return Object.keys(config.checks).flatMap((code): Diagnostic[] => {
    const [likely] = known.includes(code) ? [] : suggest(code, known);
    if (!likely) return [];
    const place = mergeLayers(swarmConfigSchema, layers).origin(["checks", code]);
    const message = `No check is called ${code}.`;
    return [{ code: "unknown-check", severity: "warning", message, ...place, hint: `Did you mean ${likely}?` }];
  });
}

/** Files that a user's method takes for one of the plan's documents, where the reader found none. */
export function unusedPatterns(matches: readonly ArtifactMatch[], { documents }: Plan): Diagnostic[] {
  return matches
    .filter(({ artifact }) => documentKinds.some((kind) => kind === artifact && !documents[kind]))
    .map(({ artifact, paths: [file] }) => ({
      code: "unused-pattern",
      severity: "warning",
      message: `This matches the method's patterns for ${artifact}, but patterns do not choose the plan's documents.`,
      file,
      hint: `Set artifacts.${artifact} to its path in swarm.yaml.`,
    }));
}
