import { ancestorsOf, descendantsOf, type Parse, type SyntaxNode, type SyntaxTree } from "@bmad/syntax";
import { isSourceFile } from "../classify.js";
import type { ChangedFile } from "../model.js";
import { MUTATORS } from "../mutators/index.js";
import { type Edit, isOffLimits, type MutatorName } from "../mutators/mutator.js";
import { plainMutations } from "../mutators/plain.js";
import { splitInline } from "../roles.js";
import { addedLines } from "../source/lines.js";
import { functionsOf, partsOf, tokensOf } from "./functions.js";

/** Code that no test is expected to run. */
const EXEMPT_PATH =
  /(^|\/)([\w.-]+\.config\.[cm]?[jt]s|\.[^/]+|setup\.py)$|\.(d\.[cm]?ts|pyi|(stories|min|gen|generated)\.\w+)$|(^|\/)(vendor|generated|node_modules)\//;
const GENERATED = /@generated|DO NOT EDIT|auto-?generated/i;

export interface ChangedFunction {
  /** The number that its probe records. */
  id: number;
  name: string;
  node: SyntaxNode;
  /** Whether the base has a function of this name in the file. */
  isAltered: boolean;
}

/** A place in the new code that a mutator can make wrong. */
export interface Site {
  id: number;
  mutator: MutatorName;
  line: number;
  edits: Edit[];
  node?: SyntaxNode | undefined;
  owner?: ChangedFunction | undefined;
}

export interface CodeFile {
  /** The number that it records when it is loaded. */
  id: number;
  path: string;
  text: string;
  isAdded: boolean;
  /** Whether tests must reach it. Data, settings and generated code are only mutated to try a test. */
  isProduct: boolean;
  /** Missing if there is no grammar for it. */
  tree?: SyntaxTree | undefined;
  /** A line that does not parse, in a file that did. */
  errorLine?: number | undefined;
  /** From 1. */
  newLines: Set<number>;
  functions: ChangedFunction[];
  sites: Site[];
}

/** What is new in each file. Code that was only moved, formatted or commented is not. */
export function changedCode(files: readonly ChangedFile[], parse: Parse): CodeFile[] {
  const treeOf = (path: string, text?: string): SyntaxTree | undefined =>
    text === undefined ? undefined : parse(path, splitInline(text).code);
  const olds = new Map(files.map(({ path, before }) => [path, treeOf(path, before)]));
  const known = new Set([...olds.values()].flatMap((tree) => (tree ? [...piecesOf(tree.root).values()] : [])));
  let count = 0;

  return files.flatMap(({ path, change, before = "", after: text }): CodeFile | [] => {
    if (text === undefined) return [];
    const [old, tree] = [olds.get(path), treeOf(path, text)];
    const file: CodeFile = {
      id: ++count,
      path,
      text,
      isAdded: change === "added",
      isProduct: isSourceFile(path) && !EXEMPT_PATH.test(path) && !GENERATED.test(text.slice(0, 300)),
      tree,
      errorLine: old?.errorLines.length ? undefined : tree?.errorLines[0],
      newLines: new Set([...addedLines(before, text)].map((index) => index + 1)),
      functions: [],
      sites: [],
    };
    if (!tree) {
      const isMoved = files.some((other) => other.change === "deleted" && other.before === text);
      const mutations = isMoved ? [] : plainMutations(path, text, file.newLines);
      return { ...file, sites: mutations.map((each) => ({ ...each, id: ++count })) };
    }
    if (!file.isProduct) return file;

    const oldNames = new Set(old && functionsOf(old.root).values());
    const pieces = piecesOf(tree.root);
    const isNew = (piece: SyntaxNode): boolean => !known.has(pieces.get(piece) ?? "");
    for (const [node, name] of functionsOf(tree.root)) {
      if (isNew(node)) file.functions.push({ id: ++count, name, node, isAltered: oldNames.has(name) });
    }
    for (const node of descendantsOf(tree.root)) {
      if (!node.isNamed || !touches(node, file.newLines)) continue;
      for (const { name, mutate } of MUTATORS) {
        const edits = mutate(node, { language: tree.language, id: count + 1 });
        const piece = edits && [node, ...ancestorsOf(node)].find((each) => pieces.has(each));
        if (!piece || !isNew(piece) || isOffLimits(node)) continue;
        const owner = file.functions.find((each) => each.node === piece);
        file.sites.push({ id: ++count, mutator: name, line: node.line, edits, node, owner });
      }
    }
    return file;
  });
}

/** Each function and each statement at the top, with its own tokens. */
function piecesOf(root: SyntaxNode): Map<SyntaxNode, string> {
  const functions = functionsOf(root);
  // Two functions may differ only in the names of the variables that hold them.
  const keyOf = (node: SyntaxNode): string => `${functions.get(node) ?? ""} ${tokensOf(node, functions)}`;
  return new Map([...partsOf(root), ...functions.keys()].map((node) => [node, keyOf(node)]));
}

function touches({ line, endLine }: SyntaxNode, lines: ReadonlySet<number>): boolean {
  for (let at = line; at <= endLine; at++) if (lines.has(at)) return true;
  return false;
}
