import { join } from "node:path";
import { type Diagnostic, errorMessage, type ReadableFileSystem, throwIfMachineFault } from "@bmad/core";
import type { Git } from "@bmad/git";
import ignore, { type Ignore } from "ignore";
import { loadIgnored } from "./ignored.js";

const MAX_FILES = 200_000;

/** Other people's code, whether or not the project remembers to ignore it. */
const FOREIGN = /^(node_modules|vendor|venv|__pycache__|Pods|bower_components|_bmad|(bmad-method|BMAD-METHOD)[\w.-]*)$/;

export interface Tree {
  /** From each folder ("" is the root) to the names of its files. Parents come before their children. */
  folders: Map<string, string[]>;
  diagnostics: Diagnostic[];
}

interface Rules {
  folder: string;
  patterns: Ignore;
}

/** Whether a folder of this name is hidden, or holds other people's code. */
export function isForeignFolder(name: string): boolean {
  return FOREIGN.test(name) || (name.startsWith(".") && name !== ".github");
}

export function pathIn(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

export function filesOf({ folders }: Tree): string[] {
  return [...folders].flatMap(([folder, names]) => names.map((name) => pathIn(folder, name)));
}

/** Lists the files that git would not ignore, down to `maxDepth` folders. Links are not followed. */
export async function walk(fs: ReadableFileSystem, root: string, maxDepth: number, git?: Git): Promise<Tree> {
  const ignored = await loadIgnored(git);
  const tree: Tree = { folders: new Map(), diagnostics: [] };
  let level = [{ folder: "", rules: [] as Rules[] }];
  let count = 0;
  for (let depth = 0; depth <= maxDepth && level.length > 0; depth++) {
    const next: typeof level = [];
    for (const { folder, rules: inherited } of level) {
      try {
        const { files, folders, rules } = await list(fs, root, folder, inherited, ignored);
        tree.folders.set(folder, files);
        for (const name of folders) next.push({ folder: pathIn(folder, name), rules });
        count += files.length + folders.length;
      } catch (error) {
        throwIfMachineFault(error);
        const message = `This folder could not be read, so it is left out: ${errorMessage(error)}`;
        tree.diagnostics.push({ code: "unreadable-folder", severity: "warning", message, file: folder || "." });
      }
      if (count > MAX_FILES) return { ...tree, diagnostics: [...tree.diagnostics, tooMany()] };
    }
    level = next;
  }
  return tree;
}

function tooMany(): Diagnostic {
  return {
    code: "scan-truncated",
    severity: "warning",
    message: `The scan stopped after ${MAX_FILES} files, and covers only those nearest to the root.`,
    hint: "Add generated and downloaded folders to .gitignore.",
  };
}

async function list(
  fs: ReadableFileSystem,
  root: string,
  folder: string,
  inherited: Rules[],
  ignored: ReadonlySet<string>,
): Promise<{ files: string[]; folders: string[]; rules: Rules[] }> {
  const entries = await fs.readdir(join(root, folder), { withFileTypes: true });
  let rules = inherited;
  if (entries.some((entry) => entry.name === ".gitignore" && entry.isFile())) {
    const text = new TextDecoder().decode(await fs.readFile(join(root, folder, ".gitignore")));
    rules = [...inherited, { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }];
  }
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  const folders = entries
    .filter((entry) => entry.isDirectory() && !isForeignFolder(entry.name))
    .map(({ name }) => name);
  const counts = (path: string): boolean => !ignored.has(path) && !isIgnored(path, rules);
  return {
    files: files.filter((name) => counts(pathIn(folder, name))).sort(),
    folders: folders.filter((name) => counts(`${pathIn(folder, name)}/`)).sort(),
    rules,
  };
}

/** The nearest .gitignore that has a word on the path decides. */
function isIgnored(path: string, rules: Rules[]): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(folder === "" ? path : path.slice(folder.length + 1));
    if (ignored || unignored) return ignored;
  }
  return false;
}
