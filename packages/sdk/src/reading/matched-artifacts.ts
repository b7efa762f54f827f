import { join } from "node:path";
import { type Diagnostic, errorMessage, hasErrors, readText } from "@bmad/core";
import { documentKinds } from "@bmad/documents";
import { checkReport, checks, type GateOptions, gateState } from "@bmad/gates";
import { type ArtifactFact, type ArtifactMatch, type Method, matchArtifacts, patternRoots } from "@bmad/phase-engine";
import type { Host } from "../host.js";
import { listFiles } from "./list-files.js";

export interface MatchedArtifact extends ArtifactFact {
  id: string;
  diagnostics: Diagnostic[];
}

function isDocument(artifact: string): boolean {
  return documentKinds.some((kind) => kind === artifact);
}

/** The plan's reader finds its documents, so their patterns need not be compiled. */
export function withoutDocuments(method: Method): Method {
  const phases = method.phases.map((phase) => ({
    ...phase,
    artifacts: phase.artifacts?.filter(({ id }) => !isDocument(id)),
  }));
  return { ...method, phases };
}

/** Matches the method's patterns against the artifact folders, and the folders that the patterns name. */
export async function findMatches(host: Host, method: Method, root: string, files: string[]): Promise<ArtifactMatch[]> {
  const named = await Promise.all(patternRoots(method).map((path) => listFiles(host.fs, root, path)));
  return matchArtifacts(method, [...new Set([...files, ...named.flat()])].sort());
}

/** The matched artifacts other than the plan's documents, each judged as a report. */
export async function loadMatchedArtifacts(
  host: Host,
  root: string,
  matches: readonly ArtifactMatch[],
  options: GateOptions,
): Promise<MatchedArtifact[]> {
  const others = matches.filter(({ artifact }) => !isDocument(artifact));
  return Promise.all(
    others.map(async ({ artifact: id, paths }): Promise<MatchedArtifact> => {
      // One file that passes is enough, so the rest need not be read. Of dated names, the last is the newest.
      let first: MatchedArtifact | undefined;
      for (const path of paths.toReversed()) {
        const diagnostics = await checkFile(host, root, path, options);
        const judged = { id, path, ...gateState(diagnostics), diagnostics };
        if (!hasErrors(diagnostics)) return judged;
        first ??= judged;
      }
      return first ?? { id, state: "missing", diagnostics: [] };
    }),
  );
}

async function checkFile(host: Host, root: string, path: string, options: GateOptions): Promise<Diagnostic[]> {
  try {
    return checkReport({ path, text: await readText(host.fs, join(root, path)) }, options);
  } catch (error) {
    const { severity, hint } = checks["unreadable-document"];
    return [{ code: "unreadable-document", severity, message: errorMessage(error), file: path, hint }];
  }
}
