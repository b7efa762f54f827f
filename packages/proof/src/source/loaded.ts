import { posix } from "node:path";
import { childOf, descendantsOf, type Parse, type SyntaxNode } from "@bmad/syntax";

/** In a language with no grammar: a line that begins by loading a file. */
const LOADS = /^\s*(require(_relative|_once)?|include(_once)?|source|load|\.)[ (]+(\S.*)$/gm;
const MAIN = /^(src\/|lib\/|dist\/)?(index|main)\.[cm]?[jt]sx?$/;

export interface Sources {
  paths: readonly string[];
  /** By its name, the folder of each JavaScript package in the project. */
  packages: ReadonlyMap<string, string>;
}

/**
 * The sources that a test surely loads as it runs, by a name that could lead to another copy of them. A relative import cannot,
 * an import of types loads nothing, and a compiler takes its sources from the checkout.
 */
export function loadedByName(path: string, text: string, sources: Sources, parse: Parse): string[] {
  const tree = parse(path, text);
  if (!tree) {
    const words = [...text.matchAll(LOADS)].flatMap((match) =>
      match
        .at(-1)
        ?.replace(/\s#.*/, "")
        .split(/["'\s/);]+/),
    );
    return sources.paths.filter((each) => each !== path && words.includes(posix.basename(each)));
  }
  if (tree.language === "python") return pythonModules(tree.root).flatMap((name) => pythonFiles(name, sources.paths));
  return scriptModules(tree.root).flatMap((name) => packageFiles(name, sources));
}

/** An import that is not at the top may be under `TYPE_CHECKING`, or in a test that is skipped. */
function pythonModules(root: SyntaxNode): string[] {
  return root.children.flatMap((node) => {
    if (node.type === "import_from_statement") return childOf(node, "module_name")?.text ?? [];
    const names = node.type === "import_statement" ? node.children.filter(({ field }) => field === "name") : [];
    return names.map((name) => (childOf(name, "name") ?? name).text);
  });
}

function pythonFiles(name: string, paths: readonly string[]): string[] {
  const endings = [".py", "/__init__.py"].map((ending) => name.replaceAll(".", "/") + ending);
  // Further down, `shop/json.py` is not what `import json` loads.
  return ["", "src/", "lib/"]
    .flatMap((root) => endings.map((each) => root + each))
    .filter((path) => paths.includes(path));
}

function scriptModules(root: SyntaxNode): string[] {
  const nodes = descendantsOf(root);
  const quoted = (node: SyntaxNode | undefined): string[] => (node?.type === "string" ? [node.text.slice(1, -1)] : []);
  const given = (callee: RegExp): string[] =>
    nodes
      .filter((node) => node.type === "call_expression" && callee.test(childOf(node, "function")?.text ?? ""))
      .flatMap((node) => quoted(childOf(node, "arguments")?.children[1]));
  const imports = root.children.filter(({ type }) => type === "import_statement");
  const identifiersIn = (node: SyntaxNode): string[] =>
    descendantsOf(node).flatMap(({ type, text, parent }) =>
      type === "identifier" && !/^(type_query|nested_type_identifier)$/.test(parent?.type ?? "") ? text : [],
    );
  const values = new Set(root.children.filter((node) => !imports.includes(node)).flatMap(identifiersIn));
  const used = imports.filter((node) => identifiersIn(node).some((name) => values.has(name)));
  const mocked = given(/\.(mock|unstable_mockModule)$/);
  return [...used.flatMap((node) => quoted(childOf(node, "source"))), ...given(/^require$/)].filter(
    (name) => !mocked.includes(name),
  );
}

function packageFiles(specifier: string, { paths, packages }: Sources): string[] {
  const folder = packages.get(specifier);
  if (folder === undefined) return [];
  const inside = paths.map((path) => ({ path, rest: posix.relative(folder, path) }));
  const code = inside.filter(({ rest }) => !rest.startsWith("../") && /\.[cm]?[jt]sx?$/.test(rest));
  // Any of them may be its entry, but the settings of the test runner are not.
  return code.some(({ rest }) => MAIN.test(rest))
    ? code.filter(({ rest }) => MAIN.test(rest) || /^(src|lib|dist)\//.test(rest)).map(({ path }) => path)
    : [];
}
