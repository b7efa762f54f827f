import { lineAt, lineEndingOf, toLf, withLineEndingsOf } from "../text.js";
import { ContentError } from "./content-error.js";

export interface MarkedBlock {
  start: number;
  end: number;
  /** Between the markers, as `blockContent` gives it. */
  content: string;
}

function marker(side: "begin" | "end", id: string): string {
  return `<!-- bmad-swarm:${side} ${id} -->`;
}

/** Where `marker` opens a line. In the middle of a line it is somebody writing about it. */
function offsetsOf(text: string, wanted: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    if (text.slice(text.lastIndexOf("\n", at) + 1, at).trim() === "") offsets.push(at);
  }
  return offsets;
}

/** Content as a block holds it: it cannot close its own block, or open another. */
export function blockContent(content: string): string {
  return toLf(content).trim().replaceAll("<!-- bmad-swarm:", "&lt;!-- bmad-swarm:");
}

export function findMarkedBlock(text: string, id: string): MarkedBlock | undefined {
  const [opening, closing] = [marker("begin", id), marker("end", id)];
  const [start, ...extraStarts] = offsetsOf(text, opening);
  const [end, ...extraEnds] = offsetsOf(text, closing);
  if (start === undefined && end === undefined) return undefined;
  const [extra] = [...extraStarts, ...extraEnds];
  if (start === undefined || end === undefined || end < start || extra !== undefined) {
    throw new ContentError("broken-markers", `The markers of the "${id}" block do not pair up.`, {
      line: lineAt(text, extra ?? start ?? end ?? 0),
      hint: `Keep one "${opening}" followed by one "${closing}", or delete both.`,
    });
  }
  return { start, end: end + closing.length, content: toLf(text.slice(start + opening.length, end)).trim() };
}

/** Replaces the block named `id`, or appends it. No byte outside the block changes. */
export function setMarkedBlock(text: string | undefined, id: string, content: string): string {
  const current = text ?? "";
  const eol = lineEndingOf(current);
  const block = withLineEndingsOf(
    current,
    [marker("begin", id), blockContent(content), marker("end", id)].join("\n\n"),
  );
  const found = findMarkedBlock(current, id);
  if (found) return current.slice(0, found.start) + block + current.slice(found.end);
  if (current === "") return block + eol;
  return current + (current.endsWith("\n") ? eol : eol + eol) + block + eol;
}

/** Undoes `setMarkedBlock`. `unterminated` says that the text had no final line break before. */
export function removeMarkedBlock(text: string, { start, end }: MarkedBlock, unterminated: boolean): string {
  const eol = lineEndingOf(text.slice(start, end));
  const dropBreak = (part: string): string => (part.endsWith(eol) ? part.slice(0, -eol.length) : part);
  const before = text.slice(0, start);
  const after = text.slice(end).replace(/^\r?\n/, "");
  if (after === "" && unterminated) return dropBreak(dropBreak(before));
  return (dropBreak(before).endsWith("\n") ? dropBreak(before) : before) + after;
}
