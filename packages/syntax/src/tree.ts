import type { Language } from "./languages.js";

/** A node of a tree-sitter grammar, as a plain object that needs no freeing. */
export interface SyntaxNode {
  type: string;
  /** What it is to its parent, such as `name` or `body`. */
  field: string | undefined;
  /** False for keywords and punctuation. */
  isNamed: boolean;
  text: string;
  /** Indexes into the file's text. */
  start: number;
  end: number;
  /** From 1, and inclusive. */
  line: number;
  endLine: number;
  parent: SyntaxNode | undefined;
  children: SyntaxNode[];
}

export interface SyntaxTree {
  language: Language;
  root: SyntaxNode;
  /** Where it does not parse. A grammar can lag its language, so compare with a version that is known to be good. */
  errorLines: number[];
}

/** Gives `undefined` for a file whose grammar was not loaded. */
export type Parse = (path: string, text: string) => SyntaxTree | undefined;

export function childOf(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field);
}

/** The node and all below it, in the order of the text. */
export function descendantsOf(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    found.push(next);
    for (const child of next.children.toReversed()) waiting.push(child);
  }
  return found;
}

/** The nearest first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let next = node.parent; next; next = next.parent) found.push(next);
  return found;
}
