import { type ArrayNode, type Node, type ObjectNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import { lineEndingOf } from "../text.js";
import { ContentError } from "./content-error.js";

export type Container = ObjectNode | ArrayNode;

const startOf = (node: Node): number => node.loc.start.offset;
const endOf = (node: Node): number => node.loc.end.offset;

export function childrenOf(container: Container): (Node & { value: ValueNode })[] {
  return container.type === "Object" ? container.members : container.elements;
}

export function sourceOf(text: string, node: Node): string {
  return text.slice(startOf(node), endOf(node));
}

function invalidJson(message: string, line: number): ContentError {
  return new ContentError("invalid-json", message, { line, hint: "Correct the file, then run the command again." });
}

/** The value under the keys `at`. Every step on the way must be an object. */
export function findNode(text: string, at: readonly string[]): ValueNode | undefined {
  let node: ValueNode | undefined = parseJson(text);
  for (const [depth, key] of at.entries()) {
    if (!node) break;
    node = findMember(expectContainer(node, "Object", at.slice(0, depth)), key)?.value;
  }
  return node;
}

function parseJson(text: string): ValueNode {
  try {
    return parse(text).body;
  } catch (error) {
    const { message, line = 1 } = error as Error & { line?: number };
    throw invalidJson(`This is not valid JSON: ${message}`, line);
  }
}

export function expectContainer(node: ValueNode, type: Container["type"], at: readonly string[]): Container {
  if (node.type === type) return node as Container;
  const subject = at.length === 0 ? "The file" : `"${at.join(".")}"`;
  throw invalidJson(`${subject} should be ${type === "Object" ? "an object" : "a list"}.`, node.loc.start.line);
}

export function findMember(container: Container, key: string): ObjectNode["members"][number] | undefined {
  if (container.type === "Array") return undefined;
  return container.members.findLast(({ name }) => name.type === "String" && name.value === key);
}

export function replaceNode(text: string, node: Node, source: string): string {
  return text.slice(0, startOf(node)) + source + text.slice(endOf(node));
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

/** Adds a last child in the style of its siblings, and moves nothing else. `key` is for an object. */
export function appendChild(text: string, container: Container, value: unknown, key?: string): string {
  const eol = lineEndingOf(text);
  const unit = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? "  ";
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const onOwnLine = (indent: string): string =>
    `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll("\n", eol + indent);

  const last = childrenOf(container).at(-1);
  if (!last) {
    const indent = indentAt(text, startOf(container));
    const [open, close] = container.type === "Object" ? "{}" : "[]";
    return replaceNode(text, container, `${open}${onOwnLine(indent + unit)}${eol}${indent}${close}`);
  }
  const inline = last.loc.start.line === container.loc.start.line;
  const child = inline ? ` ${label}${JSON.stringify(value)}` : onOwnLine(indentAt(text, startOf(last)));
  return `${text.slice(0, endOf(last))},${child}${text.slice(endOf(last))}`;
}

/** The inverse of `appendChild`, except that an emptied container is written without white space. */
export function removeChild(text: string, container: Container, child: Node): string {
  const children: Node[] = childrenOf(container);
  const index = children.findIndex((other) => startOf(other) === startOf(child));
  const [previous, next] = [children[index - 1], children[index + 1]];
  if (previous) return text.slice(0, endOf(previous)) + text.slice(endOf(child));
  if (next) return text.slice(0, startOf(child)) + text.slice(startOf(next));
  return replaceNode(text, container, container.type === "Object" ? "{}" : "[]");
}
