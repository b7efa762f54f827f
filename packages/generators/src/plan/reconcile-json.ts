import { type Diagnostic, splitBom } from "@bmad/core";
import type { Node } from "@humanwhocodes/momoa";
import {
  appendChild,
  type Container,
  childrenOf,
  expectContainer,
  findMember,
  findNode,
  removeChild,
  replaceNode,
  sourceOf,
} from "../edit/json-text.js";
import type { JsonRecord } from "../lock.js";
import type { JsonEntry } from "../outputs.js";
import { keptEdit, type Reconciliation } from "./reconcile.js";

interface Draft {
  text: string;
  containers: JsonRecord["containers"];
}

/** Where an entry belongs: its container, its child if it is there, and otherwise a child that stands in its place. */
interface Slot {
  container?: Container;
  exact?: Node;
  rival?: Node;
}

const EMPTY = "{}\n";

/** JSON with sorted keys: other programs rewrite settings files, and a new order of keys is no edit. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

export function sameEntry(a: JsonEntry, b: JsonEntry): boolean {
  return canonical([a.at, a.value]) === canonical([b.at, b.value]);
}

/** Makes the entries that are ours exactly `wanted`. With none wanted, the file is again what it was. */
export function reconcileJson(text: string | undefined, wanted: JsonEntry[], record?: JsonRecord): Reconciliation {
  const blank = !text?.trim();
  if (blank && wanted.length === 0) return { text };
  const was = blank ? (text ?? null) : record?.was;
  const [bom, body] = splitBom(text?.trim() ? text : EMPTY);
  const draft: Draft = { text: body, containers: blank ? [] : [...(record?.containers ?? [])] };
  const recorded = record?.entries ?? [];
  const entries: JsonEntry[] = [];
  const diagnostics: Omit<Diagnostic, "file">[] = [];

  const retired = recorded.filter((entry) => !wanted.some((other) => sameEntry(entry, other)));
  for (const entry of retired) removeEntry(draft, entry);
  for (const entry of [...wanted, ...(wanted.length === 0 ? retired : [])]) {
    const { exact, rival } = locate(draft.text, entry, wanted);
    if (rival) diagnostics.push(reportRival(entry, rival));
    else if (!exact && wanted.length > 0) addEntry(draft, entry);
    const ours = recorded.some((other) => sameEntry(entry, other)) || entry.marker !== undefined;
    if (wanted.length > 0 && (ours || !(exact ?? rival))) entries.push(entry);
  }
  restoreContainers(draft);

  if (was !== undefined && draft.text.trim() === "{}") return { text: was ?? undefined, diagnostics };
  const { containers } = draft;
  return {
    text: bom + draft.text,
    diagnostics,
    record: entries.length > 0 ? { kind: "json", entries, containers, was } : undefined,
  };
}

function reportRival({ at, value, append }: JsonEntry, rival: Node): Omit<Diagnostic, "file"> {
  const name = at.join(".");
  return keptEdit(
    append
      ? `Our entry in "${name}" was edited, so it stays.`
      : `"${name}" keeps your value; ours is ${JSON.stringify(value)}.`,
    "Delete it if you do not want it. `bmad-swarm update` then writes ours.",
    rival.loc.start.line,
  );
}

function containerPath({ at, append }: JsonEntry): string[] {
  return append ? at : at.slice(0, -1);
}

function locate(text: string, entry: JsonEntry, siblings: JsonEntry[] = []): Slot {
  const path = containerPath(entry);
  const node = findNode(text, path);
  if (!node) return {};
  const container = expectContainer(node, entry.append ? "Array" : "Object", path);
  const holds = (child: { value: Node }, { value }: JsonEntry): boolean =>
    canonical(JSON.parse(sourceOf(text, child.value))) === canonical(value);

  if (!entry.append) {
    const member = findMember(container, entry.at.at(-1) ?? "");
    return member && holds(member, entry) ? { container, exact: member } : { container, rival: member };
  }
  const items = childrenOf(container);
  const exact = items.findLast((item) => holds(item, entry));
  const { marker } = entry;
  if (exact || marker === undefined) return { container, exact };
  const rival = items.find(
    (item) => sourceOf(text, item).includes(marker) && !siblings.some((sibling) => holds(item, sibling)),
  );
  return { container, rival };
}

function removeEntry(draft: Draft, entry: JsonEntry): void {
  const { container, exact } = locate(draft.text, entry);
  if (container && exact) draft.text = removeChild(draft.text, container, exact);
}

function addEntry(draft: Draft, entry: JsonEntry): void {
  const { at, value, append } = entry;
  if (append) insert(draft, at, "Array", value);
  else insert(draft, at.slice(0, -1), "Object", value, at.at(-1));
}

/** Appends to the container at `at`, making it first if need be, and notes how to leave it as it was found. */
function insert(draft: Draft, at: string[], type: Container["type"], value: unknown, key?: string): void {
  const known = draft.containers.some((container) => canonical(container.at) === canonical(at));
  const node = findNode(draft.text, at);
  if (!node) {
    insert(draft, at.slice(0, -1), "Object", type === "Array" ? [value] : { [key ?? ""]: value }, at.at(-1));
    if (!known) draft.containers.push({ at });
    return;
  }
  const container = expectContainer(node, type, at);
  if (!known && childrenOf(container).length === 0) draft.containers.push({ at, was: sourceOf(draft.text, container) });
  draft.text = appendChild(draft.text, container, value, key);
}

function restoreContainers(draft: Draft): void {
  for (const noted of draft.containers.toSorted((a, b) => b.at.length - a.at.length)) {
    const node = findNode(draft.text, noted.at);
    if ((node?.type === "Object" || node?.type === "Array") && childrenOf(node).length === 0) {
      if (noted.was === undefined) removeEntry(draft, { at: noted.at, value: node.type === "Array" ? [] : {} });
      else draft.text = replaceNode(draft.text, node, noted.was);
    } else if (node) continue;
    draft.containers = draft.containers.filter((other) => other !== noted);
  }
}
