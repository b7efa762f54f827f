import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Step } from "./model.js";
import type { Sandbox } from "./sandbox.js";
import { write } from "./steps.js";

const EXAMPLE = resolve(import.meta.dirname, "../../apps/cli/example");

export function copyExample({ project }: Sandbox) {
  cpSync(join(EXAMPLE, "project"), project, { recursive: true });
}

/** The files that the demo's recorded developer writes in one attempt at a story. */
export function recordedFiles(story: string, attempt = 1) {
  const folder = join(EXAMPLE, "agent/recording", `story-${story}`, String(attempt));
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

export function writeAll(files: Record<string, string>): Step[] {
  return Object.entries(files).map(([path, text]) => write(path, text));
}
