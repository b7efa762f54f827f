import type { Hold, Place, StoryStatus } from "../model.js";
import type { Criteria } from "../stories/criteria.js";
import type { Release } from "../stories/merged-story.js";
import { readStatus, saysHold, untracked } from "../stories/status.js";
import { findStatus } from "../stories/story-file.js";
import { normalizeStoryId } from "../stories/story-ids.js";
import { labelOf } from "../text/labels.js";
import { hasBoldLabel, type Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { wordsOf } from "../text/plain.js";
import { declaresNeed, scopeLabel, startsPutOff, statusLabel } from "../text/vocabulary.js";
import type { Entry } from "./outline.js";

/** What ends a heading and is set off from its title: by bold, a dash, an emoji or capitals. */
const tagPatterns = [
  /[^\s*] +\*\*([^*]{1,60})\*\*$/,
  /[^\d\s] [-–—] ([^-–—]{1,60})$/,
  /\w [\u2300-\u2BFF\uD800-\uDFFF]{1,2}\uFE0F? ([\w -]{1,60})$/,
  /[a-z]\W+([A-Z]{4}[A-Z\d -]{0,50})$/,
];
/** "Growth" and "Vision" are what a BMAD PRD calls the releases after the MVP. */
const releaseTag =
  /^(?:backlog )?(?:(?:v|mvp[ -]?)(\d{1,2}(?:\.\d{1,2})?)(?:\.\w)?\+?|phase (\d)\+?|growth(?:\/vision)?|vision)(?: (?:features?|phase|stage|scope|epics|stories))?$/i;
const phasesAreReleases =
  /phase ?1\b(?:.{0,12}mvp|[^()]{0,40}\(mvp\))|mvp.{0,12}phase ?1\b|phase ?2\b.{0,12}post.?mvp|post.?mvp.{0,12}phase ?2/i;
/** A whole tag, so that "Blocked users" and "Cancelled orders" stay parts of a title. */
const stopTag =
  /^\W*(?:blocked|on[ -]hold|paused|parked|shelved|icebox(?:ed)?|postponed|cancell?ed|superseded|deprecated|obsolete|descoped|removed|skipped|dropped|(?:moved|replaced|merged)(?= (?:to|into|by) )|won.t do)(?:\W*$| (?:by|to|until|in|into|from|for)\b|\s*[:,(–—-]| \d{4}-)/i;
const stopOrder =
  /^\W*(?:hold|do not (?:start|build|implement)) this (?:story|epic)\b(?!.*(?:(?:story |epic[ -])\d|\b\d{1,3}[-.]\d))/i;
const deferralNote =
  /^(?:note|nota|scope|mvp scope) ?: \W*(?:(?:entire|this) epic (?:is )?)?(?:deferred|postponed|d[ié]ff?éré|reporté|aplazad[oa]|adiad[oa])(?:\W*$| (?:to|until|à|al?|para|[-–—]) )/i;
const verdict = /^\W*(?:done|cancelled|canceled|deferred|blocked|on hold|post-mvp)\W*$/i;
const isTemporary = /^\W*(?:block|bloqu|(?:on[ -]?)?hold|do not|paus|waiting)/i;

/** A team with no sprint file may mark a story in the epics: `**Status:** Done`, or `✅` or `(Done)` in its heading. */
export function finishedStatus(entry: Entry): StoryStatus | undefined {
  const { title, head } = entry;
  const tick = /✅.{0,40}$/.exec(head.text.slice(-200))?.[0];
  const struck = /^~~[^~]+~~$/.test(title) ? "dropped" : undefined;
  return finished(statusIn(entry)?.value ?? tick ?? statusTag(head) ?? struck);
}

/** A criterion may speak of a status in the product, as in "Status: Complete, Failed". */
function statusIn({ body, parts = [] }: Entry & Partial<Criteria>): Tag | undefined {
  // The story's own status may follow its criteria as one more item, in bold and with one value.
  const criteria = new Set(parts.flat().filter((line) => !hasBoldLabel(line) || /[a-z], [A-Z]/.test(line.text)));
  const others = body.filter((line) => !criteria.has(line));
  return findStatus(others, others.length);
}

/** "(Completed orders)" is part of a title, so a status is one word: in brackets, or in capitals after a dash. */
function statusTag({ text }: Line): string | undefined {
  const end = text.slice(-200);
  return (/ [-–—] ([A-Z]+)(?: \([^()]*\))?$/.exec(end) ?? /[[(]([^[\]() ]{1,30})[\])]$/.exec(end))?.[1];
}

function finished(written = ""): StoryStatus | undefined {
  const status = readStatus(written);
  return status === "done" || status === "dropped" ? status : undefined;
}

/** A tick with no word may only say that the text was checked. */
function finishedInWords(written = ""): StoryStatus | undefined {
  return wordsOf(written).length > 0 ? finished(written) : undefined;
}

/** The stories that a table of stories calls done or dropped, by id. */
export function finishedInTables(lines: Line[]): Map<string, StoryStatus> {
  const statuses = new Map<string, StoryStatus>();
  for (const line of lines) {
    const { cells = [], header = [] } = line;
    const status = verdictsIn(line).map(finishedInWords).find(Boolean);
    const id = status && /^(?:story|story id|id|#)$/i.test(header[0] ?? "") && normalizeStoryId(cells[0] ?? "");
    if (id) statuses.set(id, status);
  }
  return statuses;
}

/** What a table's row says in its column of status or, if it has none, in a note that is nothing but a verdict. */
function verdictsIn({ cells = [], header = [] }: Line): string[] {
  const status = cells[header.findIndex((name) => statusLabel.test(name))];
  if (status !== undefined) return [status];
  return cells.filter((cell, column) => /^(?:notes?|comments?)$/i.test(header[column] ?? "") && verdict.test(cell));
}

/** An old plan may be kept beside the new one, under a name such as `epics-archive.md`. */
export function isArchive(file: string): boolean {
  return /(?:epics|stories)[-_. ](?:(?:legacy|old)[-_. ])?(?:archived?|deprecated|superseded)[-_v\d]*\.\w+$/i.test(
    file,
  );
}

/** An epic that is marked done speaks for those of its stories that have no status. */
export function doneEpicHold({ head, body, markdown: { file } }: Entry): Hold | undefined {
  if (finishedInWords(findStatus(body, body.length)?.value ?? statusTag(head)) !== "done") return undefined;
  return untracked("Its epic is marked done and it has no status", { file, line: head.line });
}

export interface Tag {
  value: string;
  line: number;
}

/** What a heading has in brackets: between its id and its title, and at its end. */
function bracketed({ raw, text }: Line): string[] {
  const narrow = (written: string): string => written.replace(/[（【]/g, "(").replace(/[）】]/g, ")");
  const afterId = /^[^:：()[\]]{1,30}\d[a-z]? ?[[(]([^[\]()]{1,60})[\])] ?[:：–—-]/i.exec(
    narrow(text.slice(0, 100)),
  )?.[1];
  const closing = /(?: ?[[(][^[\]()]{1,80}[\])][*_]*)+$/.exec(narrow(raw.slice(-200)))?.[0];
  return [afterId ?? [], closing?.match(/[^[\]()*_ ][^[\]()]*/g) ?? []].flat();
}

/** What is set off in its heading, the heading that it stands under, and short values such as `Phase: Growth`. */
function tagsOf({ head, body, group }: Entry): Tag[] {
  const end = head.raw.slice(-200);
  const inHead = [...bracketed(head), ...tagPatterns.flatMap((pattern) => pattern.exec(end)?.[1] ?? [])];
  const labelled = body.flatMap((line) => {
    const { name = "", value = "" } = labelOf(line) ?? {};
    return scopeLabel.test(name) && value.length <= 40 ? { value, line: line.line } : [];
  });
  const above = group
    ? (group.text.length <= 60 ? [group.text] : bracketed(group)).map((value) => ({ value, line: group.line }))
    : [];
  const inRow = verdictsIn(head).filter((cell) => !declaresNeed.test(cell));
  return [...[...inHead, ...inRow].map((value) => ({ value, line: head.line })), ...labelled, ...above];
}

function partsOf({ value }: Tag): string[] {
  return value
    .split(/ [-–—/] |[():]|(?<=\d),|,(?= ?(?:p[oó]s|months? \d))/i)
    .map((part) => part.replace(/^\W+/, "").trimEnd());
}

export function stops(tag: Tag): boolean {
  return stopTag.test(tag.value) || stopOrder.test(tag.value) || partsOf(tag).some(startsPutOff);
}

/** Gives the release that a tag such as `(v2)` names. Phases are steps of one release, unless only the first is the MVP. */
export function releaseReader(files: Markdown[]): (entry: Entry) => Release | undefined {
  const says = (pattern: RegExp): boolean => files.some(({ lines }) => lines.some(({ text }) => pattern.test(text)));
  const hasPhases = says(phasesAreReleases) && !says(/phase ?2\b[^()]{0,40}\(mvp\)/i);
  return (entry) => releaseIn(tagsOf(entry), entry.markdown.file, hasPhases);
}

export function releaseIn(tags: Tag[], file: string, hasPhases = false): Release | undefined {
  return tags.flatMap((tag) =>
    partsOf(tag).flatMap((part) => {
      const [name, version, phase] = releaseTag.exec(part) ?? [];
      if (!name || (phase && !hasPhases)) return [];
      return { name, number: Number(version ?? phase ?? 2), file, line: tag.line };
    }),
  )[0];
}

/** The hold that a mark such as `(Deferred to phase 2)` or `**Status:** Blocked` puts on a story, or on an epic's. */
export function markedHold(entry: Entry, subject: "It" | "Its epic"): Hold | undefined {
  const { head, body } = entry;
  const { file } = entry.markdown;
  if (isArchive(file)) return { kind: "deferred", reason: "Its file is named as an archive.", file, line: head.line };
  const status = statusIn(entry);
  const isStopped = status && (saysHold(status.value) || readStatus(status.value) === "dropped");
  // A story's notes often defer one part of it.
  const note = subject === "It" ? undefined : body.find(defersEpic);
  const inBody = isStopped ? status : note && { value: note.text.replace(/^[^:]*: /, ""), line: note.line };
  const mark = tagsOf(entry).find(stops) ?? inBody;
  return mark && holdOfMark({ ...mark, file }, subject);
}

/** A paragraph in brackets, that names a time and no part of the work, speaks of the epic. */
function defersEpic({ kind, text }: Line): boolean {
  return deferralNote.test(
    kind === "paragraph"
      ? text.replace(/^\((?!.*(?:(?:epic|story) \d| [-–—] (?!.*\d{4})))([^():]*)\)$/i, "Note: $1")
      : text,
  );
}

export function holdOfMark({ value, file, line }: Place & Tag, subject: "It" | "Its epic"): Hold {
  const reason = `${subject} is marked "${value.slice(0, 60)}".`;
  return { kind: isTemporary.test(value) ? "status" : "deferred", reason, file, line };
}
