import { type Diagnostic, isBmadError, type ReadableFileSystem } from "@bmad/core";
import type { Git } from "@bmad/git";
import { classifyFile, testFolderOf } from "@bmad/proof";
import { commandsFor, surveyOf } from "./commands.js";
import { type DocumentSummary, loadDocuments } from "./documents.js";
import type { Commands } from "./ecosystems/ecosystem.js";
import { type History, loadHistory } from "./history.js";
import { findPackages, openFolder, type Package } from "./packages.js";
import { deriveStack, mainPackage, type Stack } from "./stack.js";
import { type Count, tally } from "./tally.js";
import { LANGUAGES, type ProjectType, recognise, STYLE_TOOLS } from "./technologies.js";
import { filesOf, walk } from "./walk.js";

const MAX_DEPTH = 64;

export interface ScanOptions {
  /** Opened at the root. Without it the history is not read, and only the project's own `.gitignore` files count. */
  git?: Git;
  /** Paths that begin with one of these are not counted, such as "artifacts/" or the file that the result goes to. */
  exclude?: readonly string[];
  /** As for `detectCommands`. */
  testReports?: boolean;
}

export interface Scan {
  name?: string;
  description?: string;
  type: ProjectType;
  stack: Stack;
  commands: Commands;
  packages: Package[];
  /** Source files by language. */
  languages: Count[];
  /** Files by folder, for the top level and for the level below each folder of sources. */
  folders: Count[];
  tests: { files: number; folders: string[] };
  /** Linters and formatters that are configured. */
  tools: string[];
  documents: DocumentSummary[];
  history?: History;
  diagnostics: Diagnostic[];
}

/** Reads what a codebase is made of. It runs none of the project's code. */
export async function scanProject(
  fs: ReadableFileSystem,
  root: string,
  { git, exclude = [], testReports }: ScanOptions = {},
): Promise<Scan> {
  const tree = await walk(fs, root, MAX_DEPTH, git);
  const top = openFolder(fs, root, tree, "");
  const files = filesOf(tree).filter((file) => !exclude.some((path) => file.startsWith(path)));
  const [found, docs, past] = await Promise.all([
    findPackages(fs, root, tree),
    loadDocuments(top, files),
    readHistory(git, files),
  ]);
  const { packages } = found;
  const sources = files.filter((file) => languageOf(file) !== undefined);
  const languages = tally(sources.map(languageOf));
  const main = mainPackage(
    packages.filter(({ path }) => path === ""),
    languages,
  );
  const tests = sources.filter((file) => classifyFile(file) === "test");
  return {
    name: main?.name,
    description: main?.description ?? docs.summary,
    ...deriveStack(packages, languages, top.names),
    commands: await commandsFor(await surveyOf(fs, root, tree, packages), testReports),
    packages,
    languages,
    folders: tally(files.flatMap(foldersOf)),
    tests: {
      files: tests.length,
      folders: tally(tests.map(testFolderOf)).map(({ name }) => name),
    },
    tools: recognise(STYLE_TOOLS, top.names).map(([name]) => name),
    documents: docs.documents,
    history: past.history,
    diagnostics: [...tree.diagnostics, ...found.diagnostics, ...docs.diagnostics, ...past.diagnostics],
  };
}

function languageOf(file: string): string | undefined {
  return LANGUAGES.find(([, extension]) => extension.test(file))?.[0];
}

function foldersOf(file: string): string[] {
  const [first, second] = file.split("/").slice(0, -1);
  if (first === undefined) return [];
  return second !== undefined && /^(src|lib|app|internal|pkg|cmd)$/.test(first)
    ? [first, `${first}/${second}`]
    : [first];
}

async function readHistory(
  git: Git | undefined,
  files: string[],
): Promise<{ history?: History; diagnostics: Diagnostic[] }> {
  try {
    return { history: git && (await loadHistory(git, new Set(files))), diagnostics: [] };
  } catch (error) {
    if (!isBmadError(error)) throw error;
    const message = `The git history was not read: ${error.message}`;
    return { diagnostics: [{ code: "no-history", severity: "warning", message, hint: error.hint }] };
  }
}
