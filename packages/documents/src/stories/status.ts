import type { Hold, Place, Story, StoryFile, StoryStatus } from "../model.js";
import { letters } from "../text/plain.js";

const onHold =
  /^(?:block(?:ed|er)?\b|(?:on )?hold\b|onhold|defer|postpon|paus|parked|frozen|stub\b|suspen|shelved|icebox|later\b|future\b|waiting(?!.*(?:review|qa))|bloqu|blockiert|en attente|reporté|aplazad|pospuest|adiad|zurückgestellt|заблокир|отложен|已?(?:阻塞|暂停|搁置|延期)|保留|보류)/;
/** As in "in progress (blocked by the vendor)". */
const alsoOnHold = /(?<!\b(?:not|no longer|was) )\b(?:blocked|on hold)\b/;

/** The first that matches wins, so that "not done" and "ready for done" are not done. */
const meanings: [StoryStatus, RegExp][] = [
  [
    "dropped",
    /^(?:dropped|deprecated|cancel|supersed|obsolete|removed|skipped|won'?t|descoped|abandoned|(?:archived\W+)?duplicate of|cut\b|annulé|已?取消|废弃|中止)/,
  ],
  ["backlog", /^(?:not |incomplete|未|미)/],
  [
    "review",
    /^(?:ready (?:for|to) (?:done|merge)|(?:\S+ )?(?:complete|implement)\S*\W+(?:ready for|pending|awaiting) (?:\S+ )?(?:review|qa))/,
  ],
  [
    "done",
    /^(?:(?:approved\W+)?(?:done|complete)|qa (?:approved|passed)|finished|closed|merged|shipped|(?:production )?deployed|released|production ready|ready for prod|termin[aé]|conclu[ií]d|finaliz|feito|hecho|fait\b|fertig|erledigt|abgeschlossen|готово|завершен|выполнен|hoàn thành|已?完成|完了|완료)/,
  ],
  // What follows this may speak of a review of the story's text.
  ["ready", /^ready for dev(?:elopment)?\b(?! (?:review|qa))|^approved\W+(?:po|pm|sm)\b/],
  ["review", /review|\bqa\b|^implemented|revis[ãi]|revue|ревью|проверк|审[查核阅]|评审|レビュー|리뷰|검토/],
  ["in-progress", /progres|^(?:wip|doing|started|in dev)|en cours|andamento|in arbeit|в работе|进行中|進行中|진행/],
  ["ready", /^(?:ready|approved|drafted|contexted|prêt|pront[oa]|list[oa]|apro[bv]ad|bereit|已批准|就绪|承認)/],
  [
    "backlog",
    /^(?:backlog|to ?do|draft|pending|planned|new\b|open\b|brouillon|borrador|rascunho|entwurf|черновик|草稿|待|下書き)/,
  ],
  ["done", /^(?:\S+ ){1,2}(?:complete|completed|done)\b(?! ?\d)/],
];

/** Words that take back part of a status, wherever they stand. */
const reservation =
  /\bpar[tc]ia|partiel|parzial|partly|in part|teilweise|частичн|部分|一部|부분|\b(?:almost|nearly|mostly|half|presque|casi|quase|fast fertig)\b|почти/;
/** After "done", these say that something is not. */
const exception =
  /\b(?:except|but|not|only|pending|awaiting|needs?|missing|remaining|untested|unverified|for (?:dev|development|implementation)(?! test)|story draft|sauf|excepto|exceto|pendiente|pendente|au(?:ß|ss)er)\b|кроме|(?<![\d.])\d\d? ?%(?! ?(?:test|cov))/;
/** The words that may stand beside "done" and leave it whole. */
const besideDone =
  /^(?:and|et|[ey]|all|fully|successfully|story|dev(?:elopment)?|implement\w*|code|tasks?|acs?|qa|po|gate|tests?|tested|pass\w*|verified|validated|approved|accepted|review(?:ed)?|deployed|released|live|production|prod|ready|for|to|in|on|by|via|as|of|main|master|pr|thành)$/;
/** As in "40% complete" and "3/5 done". */
const startsWithShare = /^\W{0,12}(?:\d\d? ?%|(\d{1,3})\/(?!\1\b)\d{1,3} )/;
const afterPhrase = new RegExp(`[^${letters} &+/]`);
/** "Not started" is work to do. "Not needed" and "not part of the MVP" may never be. */
const notWanted =
  /^not (?!yet|started|beg[au]n|done|complete|finished|implemented|built|drafted|created|written|ready|in progress|assigned|picked)/;
/** With no tick, "implemented" leaves the review to be done. */
const tickedImplemented = /^\W*[✅✔]\W*implemented(?!.*(?:review|qa))/i;
/** "Ready for design" is not ready to build. */
const readyForOther =
  /^ready (?:for|to) (?!dev|prod|impl|build|work|start|sprint|cod|exec|done|merge|(?:\S+ )?(?:review|qa))/;

/** What a status means, however it is spelled; `undefined` where that would be a guess. */
export function readStatus(written: string): StoryStatus | undefined {
  const words = wordsOf(written);
  if (!words) return /[✅✔]/.test(written) ? "done" : undefined;
  if ([onHold, readyForOther, notWanted].some((pattern) => pattern.test(words))) return undefined;
  if (tickedImplemented.test(written)) return readStatus(written.replace(/implemented/i, "done"));
  const status = meaningOf(words);
  if (status === "in-progress") return status;
  if (reservation.test(words)) return undefined;
  return status === "done" && (startsWithShare.test(written) || !isWhollyDone(written)) ? undefined : status;
}

function meaningOf(words: string): StoryStatus | undefined {
  return meanings.find(([, pattern]) => pattern.test(words))?.[0];
}

/** A remark after a dash, a bracket or a date may say anything but an exception. The words before it must be known. */
function isWhollyDone(written: string): boolean {
  const [phrase = ""] = wordsOf(written.slice(0, 200).replace(/ [-–—] /g, ", ")).split(afterPhrase);
  const isKnown = (word: string): boolean => besideDone.test(word) || meaningOf(word) === "done" || word === "hoàn";
  return (
    !exception.test(wordsOf(written)) &&
    phrase
      .split(/[ &+/]/)
      .filter(Boolean)
      .every(isKnown)
  );
}

/** Whether the status says, in so many words, that the story is not to be built now. */
export function saysHold(written: string): boolean {
  const words = wordsOf(written);
  return onHold.test(words) || alsoOnHold.test(words);
}

/** A word that we do not know may mean the same, so it holds the story too. */
export function statusHold(written: string, { file, line }: Place): Hold | undefined {
  const known = saysHold(written);
  if (!written.trim() || (!known && readStatus(written))) return undefined;
  const value = written.slice(0, 60);
  const reason = `Its status is "${value}"${known ? "" : ", which we do not know"}.`;
  return { kind: "status", reason, value, file, line };
}

/** For a story that looks finished, though no status says so. `value` keeps it on hold in the first sprint file. */
export function untracked(sign: string, { file, line }: Place): Hold {
  return { kind: "untracked", reason: `${sign}, so it may be done. Give it a status.`, value: "on-hold", file, line };
}

/** Where a story file has its status, or else its first line. */
export function statusPlace({ path, statusLine = 1 }: StoryFile): Place {
  return { file: path, line: statusLine };
}

function wordsOf(written: string): string {
  return written
    .slice(0, 200)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[^a-z\u00C0-\u1FFF\u3040-\uD7FF]+/, "")
    .replace(/[-_]|\s+/g, " ");
}

/** Neither done nor dropped. */
export function isUnfinished({ status }: Story): boolean {
  return status !== "done" && status !== "dropped";
}

export function hasNoStatus({ sprintKey, storyFile }: Story): boolean {
  return sprintKey === undefined && storyFile?.status === undefined;
}

/** A run may have finished it: it is done, or waits only for a person or a tracker to say so. */
export function isBuilt({ status, hold }: Story): boolean {
  return status === "done" || hold?.kind === "tracker" || (status === "review" && hold?.kind === "checkpoint");
}
