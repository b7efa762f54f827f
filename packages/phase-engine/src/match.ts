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
