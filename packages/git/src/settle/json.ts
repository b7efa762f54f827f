import { splitBom, withoutBom } from "@bmad/core";
import { type ArrayNode, type Node, type ObjectNode, parse, print, type ValueNode } from "@humanwhocodes/momoa";
import { settleSequence } from "./sequence.js";

/** A value, with the whole text that it was read from. */
interface Value<Kind extends ValueNode = ValueNode> {
  text: string;
  node: Kind;
}

interface Member extends Value {
  /** The key and the colon, as written. */
  label: string;
}

const slice = (text: string, node: Node): string => text.slice(node.loc.start.offset, node.loc.end.offset);
const source = ({ text, node }: Value): string => slice(text, node);
const same = (a: Value | undefined, b: Value | undefined): boolean => (a && print(a.node)) === (b && print(b.node));
const isObject = (value: Value): value is Value<ObjectNode> => value.node.type === "Object";
const isArray = (value: Value): value is Value<ArrayNode> => value.node.type === "Array";

/** Merges by key, in the layout of our side. A file with comments is left alone, since theirs would be lost. */
export function settleJson(base: string | undefined, ours: string, theirs: string): string | undefined {
  const [bom, text] = splitBom(ours);
  const [old, our, their] = [read(withoutBom(base ?? "{}")), read(text), read(withoutBom(theirs))];
  const merged = old && our && their && settleValue(old, our, their);
  if (!our || merged === undefined) return undefined;
  return bom + text.slice(0, our.node.loc.start.offset) + merged + text.slice(our.node.loc.end.offset);
}

function read(text: string): Value | undefined {
  try {
    return { text, node: parse(text).body };
  } catch {
    return undefined;
  }
}

function settleValue(base: Value | undefined, ours: Value, theirs: Value): string | undefined {
  if (same(base, theirs) || same(ours, theirs)) return source(ours);
  if (same(base, ours)) return source(theirs);
  if (isObject(ours) && isObject(theirs) && (!base || isObject(base))) return settleObject(base, ours, theirs);
  if (base && isArray(base) && isArray(ours) && isArray(theirs)) return settleArray(base, ours, theirs);
  return undefined;
}

function settleObject(
  base: Value<ObjectNode> | undefined,
  ours: Value<ObjectNode>,
  theirs: Value<ObjectNode>,
): string | undefined {
  const [old, our, their] = [base ? membersOf(base) : new Map<string, Member>(), membersOf(ours), membersOf(theirs)];
  if (!old || !our || !their) return undefined;
  const members: string[] = [];
  for (const key of keyOrder([...our.keys()], [...their.keys()])) {
    const [was, mine, other] = [old.get(key), our.get(key), their.get(key)];
    const kept = mine ?? other;
    if (!kept) continue;
    if (was && !(mine && other)) {
      if (same(was, kept)) continue;
      return undefined; // One side removed what the other changed.
    }
    const value = mine && other ? settleValue(was, mine, other) : source(kept);
    if (value === undefined) return undefined;
    members.push(kept.label + value);
  }
  return layOut(members, ours, theirs);
}

/** `undefined` if a key is there twice. */
function membersOf({ text, node }: Value<ObjectNode>): Map<string, Member> | undefined {
  const members = new Map<string, Member>();
  for (const { name, value, loc } of node.members) {
    const label = text.slice(loc.start.offset, value.loc.start.offset);
    members.set(name.type === "String" ? name.value : name.name, { text, node: value, label });
  }
  return members.size === node.members.length ? members : undefined;
}

/**
 * Sorted keys stay sorted, as package managers keep them. Otherwise a key that they added goes before the key that
 * follows it on their side.
 */
function keyOrder(ours: string[], theirs: string[]): string[] {
  const compare = (a: string, b: string): number => a.localeCompare(b, "en");
  const sorted = (keys: string[]): boolean => keys.toSorted(compare).every((key, index) => key === keys[index]);
  if (sorted(ours) && sorted(theirs)) return [...new Set([...ours, ...theirs])].sort(compare);
  const keys = [...ours];
  let next = keys.length;
  for (const key of theirs.toReversed()) {
    const found = keys.indexOf(key);
    if (found === -1) keys.splice(next, 0, key);
    else next = found;
  }
  return keys;
}

function settleArray(base: Value<ArrayNode>, ours: Value<ArrayNode>, theirs: Value<ArrayNode>): string | undefined {
  const written = new Map<string, string>();
  const itemsOf = ({ text, node }: Value<ArrayNode>): string[] =>
    node.elements.map(({ value }) => {
      written.set(print(value), slice(text, value));
      return print(value);
    });
  const [old, their, our] = [itemsOf(base), itemsOf(theirs), itemsOf(ours)];
  const items = settleSequence(old, our, their)?.map((item) => written.get(item) ?? item);
  return items && layOut(items, ours, theirs);
}

/** Joins the children with the white space of whichever side shows most of it. */
function layOut(children: string[], ours: Value<ObjectNode | ArrayNode>, theirs: typeof ours): string {
  const nodesOf = ({ node }: typeof ours): Node[] => (node.type === "Object" ? node.members : node.elements);
  const model = Math.min(nodesOf(ours).length, 2) >= Math.min(nodesOf(theirs).length, 2) ? ours : theirs;
  const { text, node } = model;
  const [first, second] = nodesOf(model);
  const last = nodesOf(model).at(-1);
  if (!first || !last || children.length === 0) return node.type === "Object" ? "{}" : "[]";
  const open = text.slice(node.loc.start.offset, first.loc.start.offset);
  const between = second ? text.slice(first.loc.end.offset, second.loc.start.offset) : `,${open.slice(1) || " "}`;
  return open + children.join(between) + text.slice(last.loc.end.offset, node.loc.end.offset);
}
