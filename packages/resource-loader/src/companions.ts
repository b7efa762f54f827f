import { BmadError, ifExists, isInside, readText, suggest } from "@bmad/core";
import { dirname, isAbsolute, join } from "pathe";
import type { Copy } from "./copy.js";
import { inFolders } from "./layout.js";
import { type Entry, MAX_CHARACTERS, type SourceTree } from "./source-tree.js";

export async function listCompanions({ tree, folder, path }: Copy): Promise<string[]> {
  if (!tree || !folder) return [];
  const files = await filesBelow(tree, folder);
  return files.filter((file) => file !== path).map((file) => file.slice(folder.path.length + 1));
}

async function filesBelow(tree: SourceTree, folder: Entry): Promise<string[]> {
  const entries = await tree.list(folder, (name) => !name.startsWith(".") && name !== "node_modules");
  const files = entries.filter(({ isFolder }) => !isFolder).map(({ path }) => path);
  return files.concat(await inFolders(entries, (child) => filesBelow(tree, child)));
}

export async function readCompanion(copy: Copy, wanted: string): Promise<string> {
  const { tree } = copy;
  if (!tree) throw await notFound(copy, wanted);
  const path = expand(wanted, dirname(copy.path), tree.root);
  // Checked as written first, so that the answer never tells whether a file outside exists.
  if (isAbsolute(wanted) || wanted.includes("\0") || !isInside(path, tree.root)) throw outside(copy, wanted);

  const real = await ifExists(tree.fs.realpath(path));
  if (real === undefined) throw await notFound(copy, wanted);
  if (!tree.contains(real)) throw outside(copy, wanted);
  const stats = await tree.fs.stat(real);
  if (!stats.isFile()) throw await notFound(copy, wanted);
  if (stats.size > MAX_CHARACTERS) {
    const hint = "Open it directly, or split it into several files.";
    throw new BmadError("resource-too-large", `${wanted} is over ${MAX_CHARACTERS} bytes.`, { hint });
  }
  return readText(tree.fs, real);
}

/** BMAD's files name their companions through these placeholders. */
function expand(path: string, folder: string, root: string): string {
  const [, placeholder, rest = path] = /^\{(project-root|skill-root|installed_path)\}\/(.*)/.exec(path) ?? [];
  return join(placeholder === "project-root" ? root : folder, rest);
}

function outside({ name }: Copy, path: string): BmadError {
  const hint = "Give a path relative to the resource's folder that stays within its source.";
  return new BmadError("outside-source", `${path} is outside the source of ${name}.`, { kind: "usage", hint });
}

async function notFound(copy: Copy, path: string): Promise<BmadError> {
  const [likely] = suggest(path, await listCompanions(copy));
  const hint = likely ? `Did you mean ${likely}?` : "Give a path relative to the resource's folder.";
  return new BmadError("companion-not-found", `${copy.name} has no file ${path}.`, { kind: "not-found", hint });
}
