import { useParams } from "react-router";

/** A plan: a stream's, or with `null` the trunk's. */
export interface Place {
  project: string;
  stream: string | null;
}

const part = encodeURIComponent;

export function usePlace(): Place {
  const { project = "", stream = null } = useParams();
  return { project, stream };
}

/** An archived stream's address also holds what tells it from others of its name. */
export function nameOf({ stream }: Place): string | null {
  return stream?.split("@")[0] ?? null;
}

export function projectApi(project: string, ...parts: string[]): string {
  return ["/projects", ...[project, ...parts].map(part)].join("/");
}

export function planApi({ project, stream }: Place, ...parts: string[]): string {
  return projectApi(project, ...(stream === null ? [] : ["streams", stream]), ...parts);
}

export function pageOf({ project, stream }: Place, ...parts: string[]): string {
  return ["/p", ...[project, ...(stream === null ? [] : ["s", stream]), ...parts].map(part)].join("/");
}

export function documentPage(place: Place, path: string, line = 1): string {
  return `${pageOf(place, "documents", ...path.split("/"))}${line > 1 ? `?line=${line}` : ""}`;
}

/** For a document that is known by its id in the method, such as `prd`. Without `path`, it opens at its first file. */
export function artifactPage(place: Place, artifact: string, path?: string, line = 1): string {
  const query = new URLSearchParams({ artifact, ...(line > 1 && { line: String(line) }) });
  return `${pageOf(place, "documents", ...(path?.split("/") ?? []))}?${query}`;
}
