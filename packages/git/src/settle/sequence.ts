import { diff3Merge, diffIndices } from "node-diff3";

/** At `at`, one side took `removed` items out of the base and put `added` in. */
interface Edit {
  at: number;
  removed: number;
  added: string[];
}

/** An item of the base, by its place, or the text of a new one. So no new item can be taken for an old one. */
type Token = number | string;

/** A three-way merge that keeps both, ours first, where two sides only added at one place. */
export function settleSequence(base: string[], ours: string[], theirs: string[]): string[] | undefined {
  const [ourEdits, theirEdits] = [editsOf(base, ours), editsOf(base, theirs)];
  bringTogether(base, ourEdits, theirEdits);
  bringTogether(base, theirEdits, ourEdits);
  const places: Token[] = [...base.keys()];
  const merged: Token[][] = [];
  for (const { ok, conflict } of diff3Merge(apply(places, ourEdits), places, apply(places, theirEdits))) {
    if (ok) merged.push(ok);
    else if (conflict.o.length > 0) return undefined;
    else merged.push(both(conflict.a, conflict.b));
  }
  return merged.flat().map((token) => (typeof token === "string" ? token : (base[token] ?? "")));
}

/** A diff cuts a new block in two where it holds a line like the next old one. This makes it one edit again. */
function editsOf(base: string[], side: string[]): Edit[] {
  const edits: Edit[] = [];
  for (const { buffer1, buffer2Content } of diffIndices(base, side)) {
    let edit: Edit = { at: buffer1[0], removed: buffer1[1], added: buffer2Content };
    for (let last = edits.at(-1); last?.removed === 0; last = edits.at(-1)) {
      const moved = slideUp(base, edit, last.at);
      if (!moved) break;
      edit = { ...moved, added: [...last.added, ...moved.added] };
      edits.pop();
    }
    edits.push(edit);
  }
  return edits;
}

/**
 * The same insertion, moved to the earlier place `to`. That is possible if the added items end with the items that lie
 * between.
 */
function slideUp(base: string[], { at, removed, added }: Edit, to: number): Edit | undefined {
  if (removed > 0) return undefined;
  const whole = [...base.slice(to, at), ...added];
  const fits = whole.slice(added.length).every((item, index) => item === base[to + index]);
  return fits ? { at: to, removed, added: whole.slice(0, added.length) } : undefined;
}

/** Moves each of `edits` up to the other side's insertion, where the two may have been made at one place. */
function bringTogether(base: string[], edits: Edit[], others: Edit[]): void {
  for (const [index, edit] of edits.entries()) {
    const other = others.findLast(({ at }) => at <= edit.at);
    const previous = edits[index - 1];
    if (other?.removed !== 0 || (previous && previous.at + previous.removed >= other.at)) continue;
    edits[index] = slideUp(base, edit, other.at) ?? edit;
  }
}

function apply(places: Token[], edits: Edit[]): Token[] {
  const parts: Token[][] = [];
  let next = 0;
  for (const { at, removed, added } of edits) {
    parts.push(places.slice(next, at), added);
    next = at + removed;
  }
  return [...parts, places.slice(next)].flat();
}

/** What both sides added alike is kept once, if it is all that one of them added. */
function both(ours: Token[], theirs: Token[]): Token[] {
  const [short, long] = ours.length < theirs.length ? [ours, theirs] : [theirs, ours];
  const isAt = (offset: number): boolean => short.every((item, index) => item === long[offset + index]);
  return isAt(0) || isAt(long.length - short.length) ? long : [...ours, ...theirs];
}
