import { createHash } from "node:crypto";
import { listSome } from "@bmad/core";
import { isBotSummary, isChatter } from "./chatter.js";
import type { Comment, FailedCheck, Forge, Pull, Thread } from "./forge.js";
import { plainText } from "./markdown.js";
import { COPILOT, counts, loadTrust, type Trust } from "./trust.js";

/** One thing to answer: a comment, the new comments of one thread, or a commit's failed checks. Plain JSON. */
export interface Feedback {
  /** What its answer settles. */
  keys: string[];
  kind: "comment" | "check";
  /** The comment's author, or the checks' names. */
  from: string;
  text: string;
  url: string;
  /** The pull request's number. */
  pull?: number | undefined;
  /** Someone who can write asked for it, and not only a bot or CI. */
  byPerson?: boolean | undefined;
  thread?: Thread | undefined;
  /** What was said before it in its thread. `untrusted` words are only there to be read. */
  earlier: { author: string; body: string; untrusted?: boolean | undefined }[];
}

export interface FeedbackReading {
  feedback: Feedback[];
  /** Those whose new comments were passed over. */
  passedOver: { author: string; why: "bot" | "cannot-write" | "unknown" }[];
}

/** All that has been said on a pull request, and whose words count. */
export interface Discussion {
  comments: Comment[];
  trust: ReadonlyMap<string, Trust>;
}

/** At the start of a line, so that a quoted answer is not taken for one. */
const ANSWER_MARK = /^<!-- bmad-swarm answers ([\w -]+) -->\r?$/m;
/** In characters, for all the failed checks of a commit. */
const MAX_OUTPUT = 18_000;
const MAX_OUTPUTS = 6;
const MAX_LOGS = 24;

export async function loadDiscussion(forge: Forge, number: number, trusted: readonly string[]): Promise<Discussion> {
  const comments = (await forge.listComments(number)).filter(({ body }) => body.trim() !== "");
  return { comments, trust: await loadTrust(forge, comments, trusted) };
}

/** The keys that an answer on the pull request has settled. A mark counts only if its author's words do. */
export function answeredIn({ comments, trust }: Discussion): string[] {
  return comments.flatMap(
    ({ author, body }) => (counts(trust.get(author)) && ANSWER_MARK.exec(body)?.[1]?.split(" ")) || [],
  );
}

/** What the comments ask for that has no answer yet. `handled` are more keys to leave out. */
export function deriveFeedback(discussion: Discussion, handled: readonly string[]): FeedbackReading {
  const { comments, trust } = discussion;
  const done = new Set([...answeredIn(discussion), ...handled]);
  const isCounted = ({ author }: Comment): boolean => counts(trust.get(author));
  // On Gitea a bot is an ordinary user, which `forge.trusted` names.
  const isBot = (comment: Comment): boolean => comment.isBot || trust.get(comment.author) === "trusted";
  const isAnswer = (comment: Comment): boolean => isCounted(comment) && ANSWER_MARK.test(comment.body);
  const bots = [COPILOT, ...comments.filter(isBot).map(({ author }) => author)];

  function asksSomething(comment: Comment, before: Comment[]): boolean {
    const { key, body, settled, thread } = comment;
    if (settled || done.has(key) || ANSWER_MARK.test(body)) return false;
    if (isBot(comment) && !thread && isBotSummary(body)) return false;
    // We do not argue with a bot: once its finding is answered, only a person takes that up again.
    if (isBot(comment) && before.some((each) => isAnswer(each) && each.thread?.commit === thread?.commit)) return false;
    const previous = before.at(-1);
    return !isChatter(body, bots, previous !== undefined && !isAnswer(previous));
  }

  /** A comment below the pull request has no thread, but may well reply to the bot's just above it. */
  function contextOf(comment: Comment): Comment[] {
    const others = comments.filter(({ thread }) => thread?.id === comment.thread?.id);
    if (comment.thread) return others.slice(0, others.indexOf(comment));
    const inOrder = others.toSorted((a, b) => a.createdAt - b.createdAt);
    const above = inOrder[inOrder.indexOf(comment) - 1];
    return above && isBot(above) && !isBot(comment) && !isBotSummary(above.body) ? [above] : [];
  }

  const asking = comments.filter((comment) => asksSomething(comment, contextOf(comment)));
  const threads = new Map<string, Comment[]>();
  for (const comment of asking.filter(isCounted)) {
    const id = comment.thread?.id ?? comment.key;
    threads.set(id, [...(threads.get(id) ?? []), comment]);
  }

  // A stranger's comment that an earlier round quoted as context has been read, so it is not reported as passed over.
  const quoted = new Set(comments.filter(({ key }) => done.has(key)).flatMap(contextOf));
  const feedback = [...threads.values()].map((fresh): Feedback => {
    const last = fresh.at(-1) as Comment;
    // Leave out a stranger's comment that was edited after the reply, since the writer never saw its present text.
    const context = contextOf(last).filter((each) => isCounted(each) || each.isBot || each.updatedAt <= last.createdAt);
    for (const each of context) quoted.add(each);
    const earlier = context.map((each) => ({
      author: each.author,
      body: each.body.replace(ANSWER_MARK, "").trim(),
      ...(!isCounted(each) && { untrusted: true }),
    }));
    const { author: from, body, url, thread } = last;
    const byPerson = fresh.some((each) => !isBot(each));
    return {
      keys: fresh.map(({ key }) => key),
      kind: "comment",
      from,
      text: body.trim(),
      url,
      byPerson,
      thread,
      earlier,
    };
  });
  const strangers = asking.filter((comment) => !isCounted(comment) && !quoted.has(comment));
  const reasons = strangers.map(({ author, isBot }) => {
    const why = isBot ? "bot" : trust.get(author) === "unknown" ? "unknown" : "cannot-write";
    return [author, { author, why }] as const;
  });
  return { feedback, passedOver: [...new Map(reasons).values()] };
}

/** A check counts once for each commit. */
export function checkKey({ head }: Pick<Pull, "head">, { name }: FailedCheck): string {
  return `check-${createHash("sha256").update(`${head} ${name}`).digest("hex").slice(0, 12)}`;
}

/** One piece of feedback for all of `failed`. Jobs that print the same but for its numbers are given together. */
export async function loadCheckFeedback(pull: Pick<Pull, "head">, failed: readonly FailedCheck[]): Promise<Feedback> {
  // The first job of each matrix comes first, so that a large matrix cannot crowd out another failure.
  const matrixOf = ({ name }: FailedCheck): string => name.replace(/ \(.*/, "");
  const isRepeat = (check: FailedCheck): boolean => failed.find((each) => matrixOf(each) === matrixOf(check)) !== check;
  const ordered = failed.toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)));
  const alike = new Map<string, { names: string[]; output: string }>();
  for (const check of ordered.slice(0, MAX_LOGS)) {
    const output = await check.loadOutput();
    const shape = output.replace(/[\d.]+/g, "0");
    const { names, ...first } = alike.get(shape) ?? { names: [], output };
    alike.set(shape, { ...first, names: [...names, check.name] });
  }
  const listed = [...alike.values()].slice(0, MAX_OUTPUTS);
  const names = ordered.map(({ name }) => name);
  const rest = names.filter((name) => !listed.some((each) => each.names.includes(name)));
  const parts = listed.map(
    (each) => `=== ${each.names.join(", ")} ===\n${ends(each.output, MAX_OUTPUT / listed.length)}`,
  );
  return {
    keys: [...new Set(ordered.map((check) => checkKey(pull, check)))],
    kind: "check",
    from: listSome(names),
    text: [...parts, ...(rest.length > 0 ? [`These failed too: ${listSome(rest, 20)}`] : [])].join("\n\n"),
    url: ordered[0]?.url ?? "",
    earlier: [],
  };
}

/** Annotations come first and a log ends in its error, so the middle is what can go. */
function ends(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length / 4)}\n[…]\n${text.slice((-length * 3) / 4)}` : text;
}

/** `shared` is for a commit that answers other feedback too, and so may hold nothing for this. */
export type Resolution = { commit: string; shared?: string | undefined } | { unchanged: string };

/** The answer to post. Its mark is how any later reading knows that the feedback is settled. */
export function renderAnswer({ keys, kind, from, text, thread }: Feedback, outcome: Resolution): string {
  const about = kind === "check" ? `Failed check: ${plainText(from)}` : plainText(text, 200);
  const place = thread ? `${plainText(thread.path)}: ` : "";
  return `> ${place}${about}\n\n${answerText(outcome)}\n\n<!-- bmad-swarm answers ${keys.join(" ")} -->`;
}

function answerText(outcome: Resolution): string {
  if ("unchanged" in outcome) return `Nothing changed. ${plainText(outcome.unchanged, 2000)}`;
  if (outcome.shared === undefined) return `Changed in ${outcome.commit}.`;
  return `${plainText(outcome.shared, 2000)}\n\nThis round's changes are in ${outcome.commit}.`.trim();
}
