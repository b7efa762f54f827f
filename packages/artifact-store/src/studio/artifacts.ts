import * as fs from "node:fs/promises";
import { isAbsolute, join, relative } from "node:path";
import { BmadError, ifExists, isInside, readText } from "@bmad/core";
import { isArtifactPath } from "./file-names.js";

export interface ArtifactFile {
  /** Relative to the folder that was listed, with `/`. */
  path: string;
  size: number;
  modifiedAt: string;
}

const MAX_ARTIFACT_BYTES = 10 * 1024 * 1024;

/** The artifacts among `paths`, or else all of those under `folder`. Links that lead out of it are left out. */
export async function listArtifacts(folder: string, paths?: readonly string[]): Promise<ArtifactFile[]> {
  const found = await Promise.all((paths ?? (await walk(folder, ""))).toSorted().map((path) => locate(folder, path)));
  return found.flatMap((place) => (typeof place === "string" ? [] : [place.file]));
}

/** Refuses a path that leads out of `folder` once links are resolved, and a file over 10 MB. */
export async function readArtifact(folder: string, path: string): Promise<ArtifactFile & { content: string }> {
  const place = await locate(folder, path);
  if (place === "outside") {
    throw new BmadError("path-outside", `${path} leads out of the folder that holds the artifacts.`, {
      kind: "usage",
      hint: "Give a path from the list of artifacts.",
    });
  }
  if (place === "missing") {
    throw new BmadError("artifact-not-found", `There is no artifact at ${path}.`, {
      kind: "not-found",
      hint: "Give a path from the list of artifacts.",
    });
  }
  if (place.file.size > MAX_ARTIFACT_BYTES) {
    throw new BmadError("artifact-too-large", `${path} is larger than 10 MB.`, {
      kind: "usage",
      hint: "Open it in an editor, or split it into a folder with an index.md.",
    });
  }
  return { ...place.file, content: await readText(fs, place.real) };
}

async function locate(
  folder: string,
  path: string,
): Promise<{ real: string; file: ArtifactFile } | "outside" | "missing"> {
  if (isAbsolute(path) || path.includes("\0") || path.split(/[/\\]/).includes("..")) return "outside";
  const real = await fs.realpath(join(folder, path)).catch(() => undefined); // Also a loop of links, or too long a name.
  if (real === undefined) return "missing";
  if (!isInside(relative(await fs.realpath(folder), real), ".")) return "outside";
  const stats = await ifExists(fs.stat(real));
  if (!stats?.isFile()) return "missing";
  return { real, file: { path, size: stats.size, modifiedAt: stats.mtime.toISOString() } };
}

async function walk(folder: string, prefix: string): Promise<string[]> {
  const entries = (await ifExists(fs.readdir(join(folder, prefix), { withFileTypes: true }))) ?? [];
  const paths = await Promise.all(
    entries
      .filter(({ name }) => isArtifactPath(prefix + name))
      .map(async (entry) => (entry.isDirectory() ? walk(folder, `${prefix}${entry.name}/`) : prefix + entry.name)),
  );
  return paths.flat();
}
