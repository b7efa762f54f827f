import type { Hold, StoryStatus } from "../model.js";
import { readStatus, saysHold } from "../stories/status.js";
import { findStatus } from "../stories/story-file.js";
import { putOff } from "../text/vocabulary.js";
import type { Entry } from "./outline.js";

/** What ends a heading and is set off from its title: by brackets, by bold, by a dash, or by capitals. */
const tagPatterns = [
  /[[(]([^[\]()]{1,60})[\])]\**$/,
  /[^\s*] +\*\*([^*]{1,60})\*\*$/,
  /[^\d\s] [-–—] ([^-–—]{1,60})$/,
  /[a-z]\W+([A-Z]{4}[A-Z\d -]{0,50})$/,
];
/** A whole tag, so that "Blocked users" and "Cancelled orders" stay parts of a title. */
const stopTag =
  /^\W*(?:blocked|on[ -]hold|paused|parked|postponed|cancell?ed|superseded|deprecated|obsolete|descoped|removed|skipped|dropped)(?:\W*$| (?:by|to|until|in|into|from|for)\b|\s*[:,–—-])/i;
const deferralNote =
  /^(?:note|nota|scope|mvp scope) ?: \W*(?:(?:entire|this) epic (?:is )?)?(?:deferred|postponed|d[ié]ff?éré|reporté|aplazad[oa]|adiad[oa])(?:\W*$| (?:to|until|à|al?|para|[-–—]) )/i;
const isTemporary = /^\W*(?:block|bloqu|on[ -]?hold|paus|waiting)/i;

/** A team with no sprint file may mark a story in the epics: `**Status:** Done`, or `✅` or `(Done)` in its heading. */
export function finishedStatus({ head, body }: Entry): StoryStatus | undefined {
  const [, tick, tag] = /(✅.{0,40})$|[[(]([^[\]()]{1,30})[\])]$/.exec(head.text.slice(-200)) ?? [];
  // "(Completed orders)" is part of a title, and is refused as a status that we know only in part.
  const status = readStatus(findStatus(body, body.length)?.value ?? tick ?? (tag?.includes(" ") ? "" : tag) ?? "");
  return status === "done" || status === "dropped" ? status : undefined;
}

/** The hold that a mark such as `(Deferred to phase 2)` or `**Status:** Blocked` puts on a story, or on an epic's. */
export function markedHold({ head, body, markdown: { file } }: Entry, subject: "It" | "Its epic"): Hold | undefined {
  const tag = tagPatterns
    .flatMap((pattern) => pattern.exec(head.raw.slice(-200))?.[1] ?? [])
    .find((text) => stopTag.test(text) || putOff.exec(text.replace(/^\W+/, ""))?.index === 0);
  const status = findStatus(body, body.length);
  const isStopped = status && (saysHold(status.value) || readStatus(status.value) === "dropped");
  // A story's notes often defer one part of it.
  const note = subject === "It" ? undefined : body.find(({ text }) => deferralNote.test(text));
  const inBody = isStopped ? status : note && { value: note.text.replace(/^[^:]*: /, ""), line: note.line };
  const mark = tag === undefined ? inBody : { value: tag, line: head.line };
  if (!mark) return undefined;
  const reason = `${subject} is marked "${mark.value.slice(0, 60)}".`;
  return { kind: isTemporary.test(mark.value) ? "status" : "deferred", reason, file, line: mark.line };
}
