import picomatch from "picomatch/posix.js";
import type { ArtifactDefinition, Method } from "./method.js";

export interface ArtifactMatch {
  phase: string;
  artifact: string;
  /** In the order given. */
  paths: string[];
}

/** The artifacts whose patterns match any of the paths, in the method's order. */
export function matchArtifacts(method: Method, paths: readonly string[]): ArtifactMatch[] {
  return method.phases.flatMap((phase) =>
    (phase.artifacts ?? [])
      .map((artifact) => ({ phase: phase.id, artifact: artifact.id, paths: paths.filter(matcher(artifact)) }))
      .filter((match) => match.paths.length > 0),
  );
}

/** Matches the `known` paths, and those that `list` gives for each of the method's `patternRoots`. */
export async function findArtifacts(
  method: Method,
  known: readonly string[],
  list: (root: string) => Promise<string[]>,
): Promise<ArtifactMatch[]> {
  const listed = await Promise.all(patternRoots(method).map((root) => list(root)));
  return matchArtifacts(method, [...new Set([...known, ...listed.flat()])].sort());
}

/**
 * The phase of each file: that of the artifact which it is known to be part of, or else the last whose patterns match.
 * The artifact `stories` belongs to the phase that builds them.
 */
export function phasesOfFiles(
  method: Method,
  files: readonly { path: string; artifact?: string }[],
): Map<string, string> {
  const matches = matchArtifacts(
    method,
    files.map(({ path }) => path),
  );
  const phases = new Map(matches.flatMap(({ phase, paths }) => paths.map((path) => [path, phase] as const)));
  for (const { path, artifact } of files) {
    const owner = method.phases.find(({ artifacts, stories }) =>
      artifact === "stories" ? stories : artifacts?.some(({ id }) => id === artifact),
    );
    if (owner) phases.set(path, owner.id);
  }
  return phases;
}

/** The fixed start of each pattern that has one, a folder or a whole path: where to look, to avoid listing everything. */
export function patternRoots(method: Method): string[] {
  const patterns = method.phases.flatMap(({ artifacts = [] }) => artifacts.flatMap(({ patterns = [] }) => patterns));
  const scans = patterns.map((pattern) => picomatch.scan(pattern)).filter(({ negated, base }) => !negated && base);
  return [...new Set(scans.map(({ base }) => base))];
}

function matcher({ patterns = [] }: ArtifactDefinition): (path: string) => boolean {
  const ignore = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const wanted = patterns.filter((pattern) => !pattern.startsWith("!"));
  const matches = picomatch(wanted, { nocase: true, dot: true, ignore });
  return (path) => matches(path);
}

/** The method without those artifacts, such as the ones that the caller finds by other means than patterns. */
export function withoutArtifacts(method: Method, ids: readonly string[]): Method {
  const phases = method.phases.map((phase) => ({
    ...phase,
    artifacts: phase.artifacts?.filter(({ id }) => !ids.includes(id)),
  }));
  return { ...method, phases };
}
