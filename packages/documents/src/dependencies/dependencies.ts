import { type Diagnostic, listSome } from "@bmad/core";
import type { DependencyPlace, Place, Story } from "../model.js";
import { isUnfinished, readStatus } from "../stories/status.js";
import { addTo, distinct, groupBy } from "../text/collections.js";
import { putOff } from "../text/vocabulary.js";
import type { Declaration } from "./declarations.js";
import { withoutFalseCycles } from "./false-cycles.js";
import type { Reference } from "./references.js";

export interface Declarations {
  stories: Map<string, Declaration[]>;
  /** Has a key for every epic. */
  epics: Map<string, Declaration[]>;
}

type Resolved = Pick<Story, "dependencies" | "dependenciesAt" | "epicDependencies" | "alongside" | "after">;

/** Past this many, "all previous stories" starts at the last story that said the same: equal order, linear size. */
const longestPrevious = 200;

/** Gives each story's dependencies, in the order of `stories`. */
export function resolveDependencies(
  stories: Story[],
  declarations: Declarations,
): { resolved: Resolved[]; diagnostics: Diagnostic[] } {
  const ids = stories.map(({ id }) => id);
  const positions = new Map(ids.map((id, position) => [id, position]));
  const members = groupBy(stories, ({ epic }) => epic);
  const epics = [...members.keys()];
  const epicPositions = new Map(epics.map((id, position) => [id, position]));
  const setAside = new Set(stories.filter(isSetAside).map(({ id }) => id));
  const unfinished = new Set(stories.filter(isUnfinished).map(({ id }) => id));
  const epicOf = (id: string): string | undefined => stories[positions.get(id) ?? -1]?.epic;
  let barrier = 0;

  function expand({ kind, id, through }: Reference, position: number): string[] {
    // "Epic 14.2" is a slip for the story.
    const isSlip = kind === "epic" && positions.has(id) && id.includes(".") && !members.has(id);
    if (kind === "story" || isSlip) return span(ids, positions, id, through);
    if (kind === "epic") {
      return span(epics, epicPositions, id, through).flatMap(
        (epic) => members.get(epic)?.map((story) => story.id) ?? (declarations.epics.has(epic) ? [] : [`Epic ${epic}`]),
      );
    }
    const previous = ids.slice(position > longestPrevious ? barrier : 0, position);
    barrier = position;
    return previous;
  }

  /** Only a plain list may point forward or at nothing: that is a mistake to report. Prose must not invent one. */
  function resolve(reference: Reference, story: Story, position: number): string[] {
    const ownEpic = reference.kind === "epic" && (reference.id === story.epic || reference.through === story.epic);
    const isNamed = reference.kind === "story";
    const found = expand(reference, position).filter(
      (id) => (isNamed || !setAside.has(id)) && (!reference.ifKnown || (positions.has(id) && id !== story.id)),
    );
    return reference.listed && !ownEpic ? found : found.filter((id) => (positions.get(id) ?? position) < position);
  }

  function epicsBefore(epic: string, reference: Reference): Reference[] {
    return epics.slice(0, epicPositions.get(epic)).map((id) => ({ ...reference, kind: "epic", id }));
  }

  /** A remark adds to what a story waits for, and never takes the place of the written order. */
  function remarksOn({ id }: Story): Reference[] {
    const remarks = declarations.stories.get(id)?.filter(({ isRemark }) => isRemark) ?? [];
    return remarks.flatMap(({ needs }) => needs).map((reference) => ({ ...reference, ifKnown: true }));
  }

  const blockers = blockersOf(declarations.stories, "story");
  const epicBlockers = blockersOf(declarations.epics, "epic");
  const diagnostics: Diagnostic[] = [];
  const resolved = stories.map((story, position): Resolved => {
    // Its id may mean another story in the plan that it came from, and so may the ids that it names.
    if (story.status === "done" && story.alsoDefinedAt.length > 0) return { dependencies: null };
    const said = (declarations.stories.get(story.id) ?? []).filter(({ isRemark }) => !isRemark);
    const needs = said.flatMap((declaration) => declaration.needs);
    const found = new Map<string, DependencyPlace>();
    const add = (reference: Reference, keep: (id: string) => boolean = () => true): void => {
      for (const id of resolve(reference, story, position)) {
        const place = placeOf(reference, story, (positions.get(id) ?? 0) > position);
        if (keep(id) && (!found.has(id) || !place.among)) found.set(id, place);
      }
    };
    const named = new Set(needs.map(({ kind, id }) => kind === "story" && epicOf(id)));
    // "Epic 2 (the form)" yields to a declaration that says which story that is.
    for (const reference of needs) {
      if (!reference.unclear && !(reference.partly && named.has(reference.id))) add(reference);
    }
    if (found.size === 0 && !said.some(({ independent }) => independent)) return { dependencies: null };
    const sure = found.size;
    const guesses = isUnfinished(story) ? needs.filter(({ unclear }) => unclear) : [];
    for (const guess of guesses) add({ ...guess, partly: true }, (id) => !found.has(id));
    if (found.size > sure) {
      diagnostics.push(unclearNote(story, [...found.keys()].slice(sure), [...found.values()][sure] ?? story));
    }
    const isSibling = (id: string): boolean => epicOf(id) === story.epic;
    const ofEpic = (declarations.epics.get(story.epic) ?? [])
      .flatMap((declaration) => declaration.needs)
      .flatMap((reference) => (reference.kind === "all-previous" ? epicsBefore(story.epic, reference) : reference));
    for (const reference of [...(blockers.get(story.id) ?? []), ...remarksOn(story)]) {
      add(reference, (id) => !found.has(id));
    }
    // An unfinished story of the same epic waits for what the epic needs already.
    if (![...found.keys()].some((id) => isSibling(id) && unfinished.has(id))) {
      const binding = ofEpic.map((each) => ({ ...each, ifKnown: true, yields: true }));
      for (const reference of [...binding, ...(epicBlockers.get(story.epic) ?? [])]) {
        add(reference, (id) => !found.has(id) && !isSibling(id));
      }
    }
    return { dependencies: [...found.keys()], dependenciesAt: [...found.values()] };
  });
  const declared = withoutFalseCycles(resolved, positions);

  /** `undefined` leaves the epic in its written place: it declares nothing, or needs what we cannot point to. */
  function needsOfEpic(epic: string, [first]: Story[]): string[] | undefined {
    const said = declarations.epics.get(epic) ?? [];
    const references = said.flatMap(({ needs }) => needs);
    if (!first || references.some(({ kind }) => kind === "all-previous")) return undefined;
    const needsOf = (reference: Reference): string[] => resolve(reference, first, positions.get(first.id) ?? 0);
    const found = references.flatMap(needsOf).filter((id) => epicOf(id) !== epic);
    const isUnmet = references.some(
      (reference) => reference.listed && !reference.ifKnown && reference.id !== epic && needsOf(reference).length === 0,
    );
    if (isUnmet || found.some((id) => !positions.has(id))) return undefined;
    if (found.length === 0 && !said.some(({ independent }) => independent)) return undefined;
    const all = distinct([...found, ...(epicBlockers.get(epic) ?? []).flatMap(needsOf)]);
    return all.filter((id) => epicOf(id) !== epic);
  }
  const byEpic = new Map([...members].map(([epic, own]) => [epic, needsOfEpic(epic, own)]));

  /** What is said of a story that declares nothing adds to the written order, or takes from it. */
  function withStatedOrder(own: Resolved, position: number): Resolved {
    const story = stories[position];
    if (!story || own.dependencies || !isUnfinished(story)) return own;
    const idsOf = (references: Reference[]): string[] => references.flatMap((each) => resolve(each, story, position));
    const parallel = (said: Declaration[] = []): string[] =>
      idsOf(said.flatMap(({ alongside = [] }) => alongside).map((each) => ({ ...each, listed: false })));
    const ofEpic = parallel(declarations.epics.get(story.epic)).filter((id) => epicOf(id) !== story.epic);
    const alongside = distinct([...parallel(declarations.stories.get(story.id)), ...ofEpic]);
    const before = [...(blockers.get(story.id) ?? []), ...(epicBlockers.get(story.epic) ?? [])];
    const after = distinct(idsOf([...before.filter(({ listed }) => listed), ...remarksOn(story)]));
    return { ...own, ...(alongside.length > 0 && { alongside }), ...(after.length > 0 && { after }) };
  }
  return { resolved: withEpicDependencies(stories, declared, byEpic).map(withStatedOrder), diagnostics };
}

/** An epic is complete without the stories that are put off or dropped, that work has passed by, or that no plan lists. */
function isSetAside({ hold }: Story): boolean {
  if (!hold) return false;
  const { kind, value = "" } = hold;
  return ["deferred", "untracked", "unlisted"].includes(kind) || putOff.test(value) || readStatus(value) === "dropped";
}

/** Of epics that need each other, the one that is written first does not wait. If their stories do, written order holds. */
function withEpicDependencies(
  stories: Story[],
  resolved: Resolved[],
  byEpic: Map<string, string[] | undefined>,
): Resolved[] {
  const epicOf = new Map(stories.map(({ id, epic }) => [id, epic]));
  const needed = new Map([...byEpic].map(([epic, ids]) => [epic, new Set(ids?.map((id) => epicOf.get(id)))]));
  for (const [position, { epic }] of stories.entries()) {
    for (const id of resolved[position]?.dependencies ?? []) {
      if (epicOf.get(id) !== epic) needed.get(epic)?.add(epicOf.get(id));
    }
  }
  const waitsFor = (epic: string | undefined, target: string): boolean => {
    const reached = new Set(needed.get(epic ?? ""));
    for (const other of reached) for (const next of needed.get(other ?? "") ?? []) reached.add(next);
    return reached.has(target);
  };
  const passed = new Set<string | undefined>();
  const acyclic = [...byEpic].flatMap(([epic, ids]): [string, string[]][] => {
    passed.add(epic);
    const others = distinct(ids?.map((id) => epicOf.get(id)) ?? []);
    const closing = others.filter((other) => !passed.has(other) && waitsFor(other, epic));
    for (const other of closing) needed.get(epic)?.delete(other);
    const kept = ids?.filter((id) => !closing.includes(epicOf.get(id)));
    return kept && (kept.length > 0 || closing.length === 0) ? [[epic, kept]] : [];
  });
  const usable = new Map(acyclic.filter(([epic]) => !waitsFor(epic, epic)));
  return resolved.map((own, position) => {
    const epicDependencies = own.dependencies ? undefined : usable.get(stories[position]?.epic ?? "");
    return epicDependencies ? { ...own, epicDependencies } : own;
  });
}

function placeOf({ kind, through, partly, yields, at }: Reference, story: Story, isForward: boolean): DependencyPlace {
  const { file, line } = at ?? story;
  if (partly || (yields && isForward)) return { file, line, among: "part" };
  return kind === "story" && through === undefined ? { file, line } : { file, line, among: "group" };
}

function unclearNote({ id }: Story, guessed: string[], { file, line }: Place): Diagnostic {
  const message = `This was only partly understood, so to be safe story ${id} also waits for ${listSome(guessed)}.`;
  const hint = "Write a plain list or a range, such as `Story 1.1, Story 1.3` or `Stories 1.1-1.3`.";
  return { code: "unclear-dependency", severity: "warning", message, file, line, hint };
}

function span(ids: string[], positions: Map<string, number>, first: string, last = first): string[] {
  const [from, to] = [positions.get(first), positions.get(last)];
  return from !== undefined && to !== undefined && from <= to ? ids.slice(from, to + 1) : distinct([first, last]);
}

/** Turns "A blocks B" round, by B. Only "must come before" may put a later one first: a label may be meant either way. */
function blockersOf(declarations: Map<string, Declaration[]>, kind: Reference["kind"]): Map<string, Reference[]> {
  const blockers = new Map<string, Reference[]>();
  for (const [id, all] of declarations) {
    for (const blocked of all.flatMap(({ blocks }) => blocks)) {
      if (blocked.kind === kind && !blocked.unclear) {
        addTo(blockers, blocked.id, { kind, id, listed: blocked.mustPrecede ?? false, ifKnown: true, at: blocked.at });
      }
    }
  }
  return blockers;
}
