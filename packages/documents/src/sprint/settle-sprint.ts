import { splitBom, withoutBom } from "@bmad/core";
import type { StoryStatus } from "../model.js";
import { readStatus } from "../stories/status.js";
import { normalizeStoryId } from "../stories/story-ids.js";
import { readFields } from "./sprint-fields.js";

export interface Sides {
  /** `undefined` if both sides made the file. */
  base: string | undefined;
  ours: string;
  theirs: string;
}

/** Both sides changed one key, to values that mean different things. */
export interface Disagreement {
  key: string;
  ours: string;
  theirs: string;
}

export interface Settlement {
  /** It has conflict markers around each disagreement. */
  text: string;
  disagreements: Disagreement[];
}

/** A status or a date, taken out of its line. */
interface Slot {
  key: string;
  value: string;
  /** With its quotes and its comment. */
  written: string;
  isDate: boolean;
}

/** A file with a placeholder for each slot. Two sides that differ only in statuses have the same `frame`. */
interface Framed {
  frame: string;
  slots: Map<string, Slot>;
}

const PLACEHOLDER = /\uE000[^\uE001]*\uE001/g;
const DATE = /^([ \t#]*(?:last[_ -]?)?(?:updated|generated)\w*: *)(\S.*)$/gim;
const PROGRESS: (StoryStatus | undefined)[] = ["backlog", "ready", "in-progress", "review", "done"];

/**
 * Merges a sprint file by story, where git would find neighbouring lines in conflict. `mergeLines` merges all that is
 * not a status. `undefined` if that conflicts too, or if one side removed a story that the other moved on.
 */
export function settleSprint(sides: Sides, mergeLines: (sides: Sides) => string | undefined): Settlement | undefined {
  const [ours, theirs] = [toFrame(sides.ours), toFrame(sides.theirs)];
  const base = sides.base === undefined ? sharedLines(ours, theirs) : toFrame(sides.base);
  const merged = mergeLines({ base: base.frame, ours: ours.frame, theirs: theirs.frame });
  if (merged === undefined) return undefined;
  const lines = withoutRepeats(merged.split("\n"), ours, theirs);
  const kept = lines.flatMap((line) => line.match(PLACEHOLDER) ?? []);
  if (losesChange(new Set(kept), base, [ours, theirs]) || doublesStory(kept, ours, theirs)) return undefined;

  const disagreements: Disagreement[] = [];
  const filled = lines.map((line) => {
    const fill = (side: Framed): string =>
      line.replace(PLACEHOLDER, (name) => {
        const [mine, other] = [ours.slots.get(name), theirs.slots.get(name)];
        if (!mine || !other) return (mine ?? other)?.written ?? "";
        const chosen = choose(base.slots.get(name), mine, other);
        if (!chosen && side === ours) disagreements.push({ key: mine.key, ours: mine.value, theirs: other.value });
        return (chosen ?? (side === ours ? mine : other)).written;
      });
    const [left, right] = [fill(ours), fill(theirs)];
    return left === right ? [left] : ["<<<<<<< ours", left, "=======", right, ">>>>>>> theirs"];
  });
  const [bom] = splitBom(sides.ours);
  return { text: bom + filled.flat().join(sides.ours.includes("\r\n") ? "\r\n" : "\n"), disagreements };
}

function choose(base: Slot | undefined, ours: Slot, theirs: Slot): Slot | undefined {
  if (ours.written === theirs.written || theirs.written === base?.written) return ours;
  if (ours.written === base?.written) return theirs;
  if (ours.isDate) return ours.value < theirs.value ? theirs : ours;
  const agree = (a: Slot, b: Slot): boolean => (readStatus(a.value) ?? a.value) === (readStatus(b.value) ?? b.value);
  if (agree(ours, theirs) || (base && agree(base, theirs))) return ours;
  if (base) return agree(base, ours) ? theirs : undefined;
  // Each side wrote down every story as it stood, so the one that is further on is the one that changed.
  const [our = -1, their = -1] = [ours, theirs].map(({ value }) => PROGRESS.indexOf(readStatus(value)));
  if (our === -1 || their === -1) return undefined;
  return our > their ? ours : theirs;
}

function toFrame(original: string): Framed {
  const text = withoutBom(original).replaceAll("\r\n", "\n");
  const statuses = readFields(text).fields.map(({ key, value, start, end }) => {
    const quote = /["']/.test(text[start - 1] ?? "") ? 1 : 0;
    const comment = /^[ \t]*(?:#.*)?(?=\n|$)/.exec(text.slice(end + quote))?.[0] ?? "";
    return { key, value, start: start - quote, end: end + quote + comment.length, isDate: false };
  });
  const dates = [...text.matchAll(DATE)]
    .map(({ 0: line, 1: key = "", 2: value = "", index }) => {
      return { key, value, start: index + key.length, end: index + line.length, isDate: true };
    })
    .filter(({ end }) => statuses.every((status) => status.end !== end));
  const slots = new Map<string, Slot>();
  let [frame, next] = ["", 0];
  for (const { start, end, ...slot } of [...statuses, ...dates].sort((a, b) => a.start - b.start)) {
    let name = `\uE000${slot.key}\uE001`;
    while (slots.has(name)) name = name.replace("\uE000", "\uE000+");
    slots.set(name, { ...slot, written: text.slice(start, end) });
    frame += text.slice(next, start) + name;
    next = end;
  }
  return { frame: frame + text.slice(next), slots };
}

/** Stands in for a base, so that each side has only added to it. */
function sharedLines(ours: Framed, theirs: Framed): Framed {
  const theirLines = new Set(theirs.frame.split("\n"));
  const shared = ours.frame.split("\n").filter((line) => theirLines.has(line));
  return { frame: shared.join("\n"), slots: new Map() };
}

/** A story that both sides added is listed once, where its one line is all there is to it. */
function withoutRepeats(lines: string[], ours: Framed, theirs: Framed): string[] {
  const seen = new Set<string>();
  return lines.filter((line) => {
    const [name = ""] = line.match(PLACEHOLDER) ?? [];
    const key = ours.slots.has(name) ? theirs.slots.get(name)?.key : undefined;
    if (key === undefined || !line.replace(name, "").includes(key)) return true;
    return !seen.has(name) && seen.add(name);
  });
}

function losesChange(kept: Set<string>, base: Framed, sides: Framed[]): boolean {
  return sides.some(({ slots }) =>
    [...slots].some(([name, { value }]) => !kept.has(name) && value !== base.slots.get(name)?.value),
  );
}

/** As when each side has its own key for it. */
function doublesStory(kept: string[], ours: Framed, theirs: Framed): boolean {
  const count = (names: Iterable<string>): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const name of names) {
      const key = (ours.slots.get(name) ?? theirs.slots.get(name))?.key ?? "";
      const id = normalizeStoryId(key) ?? key;
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    return counts;
  };
  const [our, their] = [count(ours.slots.keys()), count(theirs.slots.keys())];
  return [...count(kept)].some(([id, times]) => times > Math.max(our.get(id) ?? 0, their.get(id) ?? 0));
}
