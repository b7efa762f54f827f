import { type Diagnostic, suggest } from "@bmad/core";
import { documentKinds, type Plan } from "@bmad/documents";
import { checks } from "./catalog.js";
import type { GateOptions } from "./input.js";

/** Codes with a severity that are near one of ours. Any other may be a reader's, which has no catalogue. */
export function misspeltChecks(
  { severity = {} }: GateOptions,
  reading: readonly Diagnostic[],
  placeOf: (code: string) => Pick<Diagnostic, "file" | "line"> | undefined,
): Diagnostic[] {
  const known = [...Object.keys(checks), ...reading.map(({ code }) => code)];
  return Object.keys(severity).flatMap((code): Diagnostic[] => {
    const [likely] = known.includes(code) ? [] : suggest(code, known);
    if (!likely) return [];
    const place = placeOf(code);
    const message = `No check is called ${code}.`;
    return [{ code: "unknown-check", severity: "warning", message, ...place, hint: `Did you mean ${likely}?` }];
  });
}

/** Files that a user's method takes for one of the plan's documents, where the reader found none. */
export function unusedPatterns(
  matches: readonly { artifact: string; paths: string[] }[],
  { documents }: Plan,
): Diagnostic[] {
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
