import { createHash } from "node:crypto";
import type { Comment, FailedCheck, Forge, Pull, Thread } from "./forge.js";
import { plainText } from "./markdown.js";

/** One thing to act on and answer: a comment, the new comments of one thread, or a failed check. Plain JSON. */
export interface Feedback {
  /** What its answer settles. */
  keys: string[];
  kind: "comment" | "check";
  /** The comment's author, or the check's name. */
  from: string;
  text: string;
  url: string;
  thread?: Thread | undefined;
  /** What was said before it in its thread. */
  earlier: { author: string; body: string }[];
}

export interface FeedbackReading {
  feedback: Feedback[];
  /** Those whose new comments were passed over: they cannot write, or the forge would not say. */
  passedOver: { author: string; why: "cannot-write" | "unknown" }[];
}

/** The name of our own commit status. */
export const STATUS_CONTEXT = "bmad-swarm";

/** At the start of a line, so that a quoted answer is not taken for one. */
const ANSWER_MARK = /^<!-- bmad-swarm answers ([\w -]+) -->\r?$/m;

/** What the pull request asks for that has no answer yet. `handled` are more keys to leave out. */
export async function loadFeedback(forge: Forge, pull: Pull, handled: readonly string[]): Promise<FeedbackReading> {
  const said = await loadComments(forge, pull);
  return deriveFeedback({ ...said, checks: await forge.listFailedChecks(pull.head), head: pull.head, handled });
}

/** The keys that an answer on the pull request has settled. */
export async function loadAnswered(forge: Forge, pull: Pull): Promise<string[]> {
  return answeredBy(await loadComments(forge, pull));
}

async function loadComments(forge: Forge, { number }: Pull): Promise<Pick<FeedbackSources, "comments" | "access">> {
  const comments = (await forge.listComments(number)).filter(({ body }) => body.trim() !== "");
  const access = new Map<string, boolean | undefined>();
  for (const author of new Set(comments.map((each) => each.author))) access.set(author, await forge.canWrite(author));
  return { comments, access };
}

function answeredBy({ comments, access }: Pick<FeedbackSources, "comments" | "access">): string[] {
  return comments.flatMap(({ author, body }) => (access.get(author) && ANSWER_MARK.exec(body)?.[1]?.split(" ")) || []);
}

interface FeedbackSources {
  comments: Comment[];
  access: ReadonlyMap<string, boolean | undefined>;
  checks: FailedCheck[];
  head: string;
  handled: readonly string[];
}

/** Nothing that someone who cannot write has said gets through: not as context, and not as a mark that settles. */
export function deriveFeedback({ comments, access, checks, head, handled }: FeedbackSources): FeedbackReading {
  const trusted = comments.filter(({ author }) => access.get(author));
  const done = new Set([...answeredBy({ comments, access }), ...handled]);
  const isNew = ({ key, body, settled }: Comment): boolean => !settled && !done.has(key) && !ANSWER_MARK.test(body);

  const threads = new Map<string, Comment[]>();
  for (const comment of trusted) {
    const id = comment.thread?.id ?? comment.key;
    threads.set(id, [...(threads.get(id) ?? []), comment]);
  }
  const asked = [...threads.values()].flatMap((all): Feedback[] => {
    const fresh = all.filter(isNew);
    const last = fresh.at(-1);
    if (!last) return [];
    const earlier = all
      .filter((comment) => !isNew(comment))
      .map(({ author, body }) => ({ author, body: body.replace(ANSWER_MARK, "").trim() }));
    const text = fresh.map(({ body }) => body.trim()).join("\n\n");
    const { author: from, url, thread } = last;
    return [{ keys: fresh.map(({ key }) => key), kind: "comment", from, text, url, thread, earlier }];
  });
  const failed = checks.flatMap(({ name, url, output }): Feedback[] => {
    const key = `check-${createHash("sha256").update(`${head} ${name}`).digest("hex").slice(0, 12)}`;
    if (name === STATUS_CONTEXT || done.has(key)) return [];
    done.add(key);
    return [{ keys: [key], kind: "check", from: name, text: output, url, earlier: [] }];
  });
  const strangers = new Set(
    comments.filter((each) => isNew(each) && !access.get(each.author)).map(({ author }) => author),
  );
  const passedOver = [...strangers].map((author) => ({
    author,
    why: access.get(author) === false ? ("cannot-write" as const) : ("unknown" as const),
  }));
  return { feedback: [...asked, ...failed], passedOver };
}

export type Resolution = { commit: string } | { unchanged: string };

/** The answer to post. Its mark is how any later reading knows that the feedback is settled. */
export function renderAnswer({ keys, kind, from, text, thread }: Feedback, outcome: Resolution): string {
  const about = kind === "check" ? `Failed check: ${plainText(from)}` : plainText(text, 200);
  const answer =
    "commit" in outcome ? `Changed in ${outcome.commit}.` : `Nothing changed. ${plainText(outcome.unchanged, 2000)}`;
  const place = thread ? `${plainText(thread.path)}: ` : "";
  return `> ${place}${about}\n\n${answer}\n\n<!-- bmad-swarm answers ${keys.join(" ")} -->`;
}
