import { join } from "node:path";
import { readText } from "@bmad/core";
import { documentKinds } from "@bmad/documents";
import { type GateOptions, type JudgedReport, judgeReports } from "@bmad/gates";
import { type ArtifactMatch, type Method, matchArtifacts, patternRoots } from "@bmad/phase-engine";
import type { Host } from "../host.js";
import { listFiles } from "./list-files.js";

export interface MatchedArtifact extends JudgedReport {
  id: string;
}

/** Matches the method's patterns against the artifact folders, and the folders that the patterns name. */
export async function findMatches(host: Host, method: Method, root: string, files: string[]): Promise<ArtifactMatch[]> {
  const named = await Promise.all(patternRoots(method).map((path) => listFiles(host.fs, root, path)));
  return matchArtifacts(method, [...new Set([...files, ...named.flat()])].sort());
}

/** The matched artifacts other than the plan's documents, each judged as a report. */
export function loadMatchedArtifacts(
  host: Host,
  root: string,
  matches: readonly ArtifactMatch[],
  options: GateOptions,
): Promise<MatchedArtifact[]> {
  const read = (path: string): Promise<string> => readText(host.fs, join(root, path));
  const others = matches.filter(({ artifact }) => !documentKinds.some((kind) => kind === artifact));
  return Promise.all(
    others.map(async ({ artifact: id, paths }) => ({ id, ...(await judgeReports(paths, read, options)) })),
  );
}
