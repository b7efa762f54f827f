import { childOf, descendantsOf, type SyntaxNode } from "@bmad/syntax";

const FUNCTIONS = new Set(
  `function_declaration generator_function_declaration function_expression generator_function arrow_function
  method_definition function_definition lambda method_declaration func_literal function_item closure_expression
  constructor_declaration local_function_statement lambda_expression`.split(/\s+/),
);
const HOLDER = /^(variable_declarator|(public_)?field_definition|assignment_expression|pair)$/;
/** A shorter callback, such as `() => setOpen(false)`, is part of the function around it. */
const CALLBACK_STATEMENTS = 4;

function isFunction(node: SyntaxNode): boolean {
  return node.isNamed && FUNCTIONS.has(node.type);
}

export function isComment({ type }: SyntaxNode): boolean {
  return type.endsWith("comment");
}

/** Without punctuation and comments. */
export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter((child) => child.isNamed && !isComment(child)) ?? [];
}

export function isBlock({ type }: SyntaxNode): boolean {
  return /^(statement_block|block|constructor_body)$/.test(type);
}

/** A docstring, or a directive such as `"use client"`. */
export function isBareString(node: SyntaxNode): boolean {
  return node.type === "expression_statement" && partsOf(node)[0]?.type === "string";
}

/** The statements of a block or a file that do something. */
export function statementsOf(block: SyntaxNode): SyntaxNode[] {
  return partsOf(block)
    .flatMap((node) => (node.type === "statement_list" ? partsOf(node) : node))
    .filter((node) => !isBareString(node) && !/^(pass|\.\.\.|raise NotImplementedError.*)$/.test(node.text));
}

export function enclosingFunction(node: SyntaxNode): SyntaxNode | undefined {
  let next = node.parent;
  while (next && !isFunction(next)) next = next.parent;
  return next;
}

/** The functions, methods, components and route handlers that a test is expected to run, each with a name for it. */
export function functionsOf(root: SyntaxNode): Map<SyntaxNode, string> {
  const found = new Map<SyntaxNode, string>();
  for (const node of descendantsOf(root).filter(isFunction)) {
    const body = childOf(node, "body");
    const name = body && !(isBlock(body) && statementsOf(body).length === 0) && nameOf(node, body);
    if (name) found.set(node, name);
  }
  return found;
}

function nameOf(node: SyntaxNode, body: SyntaxNode): string | undefined {
  const own = childOf(node, "name")?.text;
  if (own) return own;
  const call = node.parent?.type.startsWith("argument") ? node.parent : undefined;
  const list = call?.type === "argument" ? call.parent : call;
  const callee = childOf(list?.parent, "function")?.text.split(".").at(-1);
  const route = /^["'`](\/.*)["'`]$/.exec(partsOf(list)[0]?.text ?? "")?.[1];
  if (route) return `${callee ?? "route"} ${route}`;

  const holder = list ? list.parent?.parent : node.parent;
  const name = HOLDER.test(holder?.type ?? "") ? partsOf(holder)[0]?.text : undefined;
  const isWrapped = /^(useCallback|memo|forwardRef|cache)$/.test(callee ?? "");
  const isNested = enclosingFunction(node) !== undefined;
  if (name && (!list || isWrapped) && (!isNested || holder?.type === "variable_declarator")) return name;
  if (holder?.type === "export_statement") return "default";
  const isLong = isBlock(body) && statementsOf(body).length >= CALLBACK_STATEMENTS;
  return isLong ? (name ?? `${callee ?? "a"} callback`) : undefined;
}

/** A node's code, without its layout, its comments and what is in `apart`. Equal for code that was only moved or formatted. */
export function tokensOf(node: SyntaxNode, apart: { has(node: SyntaxNode): boolean }): string {
  const tokens: string[] = [];
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (isComment(next) || isBareString(next) || (next !== node && apart.has(next))) continue;
    if (/^(type_annotation|type_arguments|type_parameters|export|[;,"'])$/.test(next.type)) continue;
    if (next.type === "block") tokens.push(`<${statementsOf(next).length}>`);
    if (next.children.length === 0) tokens.push(next.type === "jsx_text" ? next.text.trim() : next.text);
    else if (/^string_content$|string_literal$/.test(next.type)) tokens.push(next.text);
    else for (const child of next.children.toReversed()) waiting.push(child);
  }
  return tokens.join(" ");
}
