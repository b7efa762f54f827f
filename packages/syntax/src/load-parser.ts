import type * as TreeSitter from "web-tree-sitter";
import { type Language, languageOf } from "./languages.js";
import type { Parse, SyntaxNode, SyntaxTree } from "./tree.js";
import { readWasm } from "./wasm.js";

// WebAssembly cannot be unloaded, so each part is loaded once for the process.
let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<Language, Promise<TreeSitter.Parser>>();

/** Loads the grammars that these files need, and no others. */
export async function loadParser(paths: Iterable<string>): Promise<Parse> {
  const loaded = new Map<Language | undefined, TreeSitter.Parser>();
  for (const language of new Set([...paths].flatMap((path) => languageOf(path) ?? []))) {
    const parser = parsers.get(language) ?? loadGrammar(language);
    parsers.set(language, parser);
    loaded.set(language, await parser);
  }
  return (path, text) => {
    const language = languageOf(path);
    const tree = loaded.get(language)?.parse(text);
    if (!language || !tree) return undefined;
    const cursor = tree.walk();
    try {
      return { language, ...copyTree(cursor, text) };
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

async function loadRuntime(): Promise<typeof TreeSitter> {
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init({ wasmBinary: await readWasm("runtime") });
  return treeSitter;
}

async function loadGrammar(language: Language): Promise<TreeSitter.Parser> {
  runtime ??= loadRuntime();
  const { Parser, Language: Grammar } = await runtime;
  return new Parser().setLanguage(await Grammar.load(await readWasm(language)));
}

/** Without recursion, since a long chain of `+` or `else if` is as deep as it is long. */
function copyTree(cursor: TreeSitter.TreeCursor, text: string): Omit<SyntaxTree, "language"> {
  const errorLines = new Set<number>();
  const hasError = cursor.currentNode.hasError;
  function copy(parent: SyntaxNode | undefined): SyntaxNode {
    const { nodeType: type, startIndex: start, endIndex: end, startPosition, endPosition } = cursor;
    const node: SyntaxNode = {
      type,
      field: cursor.currentFieldName ?? undefined,
      isNamed: cursor.nodeIsNamed,
      text: text.slice(start, end),
      start,
      end,
      line: startPosition.row + 1,
      endLine: endPosition.row + (endPosition.column === 0 && end > start ? 0 : 1),
      parent,
      children: [],
    };
    parent?.children.push(node);
    if (hasError && (type === "ERROR" || cursor.nodeIsMissing)) errorLines.add(node.line);
    return node;
  }

  const root = copy(undefined);
  for (let node: SyntaxNode | undefined = root; node; ) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      continue;
    }
    while (node && !cursor.gotoNextSibling()) node = cursor.gotoParent() ? node.parent : undefined;
    node &&= copy(node.parent);
  }
  // A token that is missing may be one that the grammar hides.
  return { root, errorLines: hasError && errorLines.size === 0 ? [root.endLine] : [...errorLines] };
}
