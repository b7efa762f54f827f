import { childOf, declarationsOf, descendantsOf, type Parse, type SyntaxNode, type SyntaxTree } from "@bmad/syntax";

/** Files with one entry to a line, and what finds each entry's key. */
const KEY_LISTS: [RegExp, RegExp][] = [
  [/(^|\/)\.env[^/]*$|\.properties$/, /^(?:export )?([\w.-]+) *[=:]/gm],
  [/requirements[^/]*\.(txt|in)$/, /^(\w[\w.-]*)(?![^\n]*;)/gm],
  [/(^|\/)go\.mod$/, /^(?:require |\t)(\S+) v(?![^\n]*=>)/gm],
];
/** These only wrap a declaration. The first node above them is the block in which its name must be unique. */
const WRAPPER =
  /^((lexical|variable|type|const|var|field|local_variable|local_declaration)_(declaration|statement)|var_spec_list|(export|expression|import)_statement|decorated_definition|import_clause|named_imports)$/;
const ROUTE = /^\w+\.(get|post|put|patch|delete)$/;

interface Name {
  name: string;
  block: SyntaxNode | undefined;
  /** Declarations of one origin count once. */
  origin: unknown;
}

export function isKeyList(path: string): boolean {
  return KEY_LISTS.some(([pattern]) => pattern.test(path));
}

/** For each name, the most times that any one block declares it. Empty for a file that cannot be parsed. */
export function countNames(parse: Parse, path: string, text: string): Map<string, number> {
  const blocks = new Map<SyntaxNode | undefined, Map<string, Set<unknown>>>();
  const counts = new Map<string, number>();
  for (const { name, block, origin } of namesIn(parse, path, text)) {
    const names = blocks.get(block) ?? new Map<string, Set<unknown>>();
    const origins = (names.get(name) ?? new Set()).add(origin);
    blocks.set(block, names.set(name, origins));
    counts.set(name, Math.max(counts.get(name) ?? 0, origins.size));
  }
  return counts;
}

function namesIn(parse: Parse, path: string, text: string): Name[] {
  const tree = parse(path, text);
  if (tree) return [...declaredIn(tree), ...descendantsOf(tree.root).flatMap((node) => claimOf(node) ?? [])];
  const [, key] = KEY_LISTS.find(([pattern]) => pattern.test(path)) ?? [];
  const entries = key ? [...text.matchAll(key)] : [];
  return entries.map(({ 1: name = "", index }) => ({ name, block: undefined, origin: index }));
}

function declaredIn(tree: SyntaxTree): Name[] {
  return declarationsOf(tree).flatMap(({ name, kind, scope, signature, node }) => {
    const isReassigned = node.type === "assignment" && scope.length > 0 && !isInClassBody(node);
    const isRepeatable = name === "_" || (name === "init" && tree.language === "go" && scope.length === 0);
    if (kind === "module" || isReassigned || isRepeatable) return [];
    const full = [...scope, name].join(".") + (signature && ` (${signature})`);
    // Python may import a name twice from one module.
    return { name: full, block: blockOf(node), origin: childOf(node, "module_name")?.text ?? node };
  });
}

function isInClassBody(node: SyntaxNode): boolean {
  return blockOf(node)?.parent?.type === "class_definition";
}

function blockOf(node: SyntaxNode): SyntaxNode | undefined {
  let block = node.parent;
  while (block && WRAPPER.test(block.type)) block = block.parent;
  return block;
}

/** A route or a `case` is not a declaration, but a repeat of one is still hidden by the first. */
function claimOf(node: SyntaxNode): Name | undefined {
  if (node.type === "switch_case") {
    return { name: `case ${childOf(node, "value")?.text}`, block: node.parent, origin: node };
  }
  const callee = childOf(node, "function")?.text ?? "";
  const [route, handler] = childOf(node, "arguments")?.children.filter(({ isNamed }) => isNamed) ?? [];
  if (!route || !ROUTE.test(callee) || !/^["'`]\//.test(route.text)) return undefined;
  const isDecorator = node.parent?.type === "decorator";
  if (!isDecorator && (!handler || handler.type === "object")) return undefined;
  const block = blockOf((isDecorator && node.parent) || node);
  return { name: `${callee}(${route.text.slice(1, -1)})`, block, origin: node };
}
