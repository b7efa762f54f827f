import { BmadError, isBmadError } from "@bmad/core";
import { normalizeStoryId, type Plan } from "@bmad/documents";
import { orderStories, type Rating, ratingAnswerSchema, ratingFromAnswer } from "@bmad/planner";
import type { ProofAnswer } from "@bmad/proof";
import type { AnswerRequest } from "@bmad/runtimes";
import * as z from "zod";
import type { Account, Decision } from "../engine/events.js";
import type { Review } from "../engine/results.js";

const MAX_FINDINGS = 100;
const MAX_FINDING_LENGTH = 4000;

const verdictSchema = z.object({
  verdict: z.enum(["approve", "changes"]),
  findings: z
    .array(
      z.object({
        severity: z.string().default("medium").describe("high, medium or low. Any high one sends the work back."),
        message: z.string(),
      }),
    )
    .default([]),
  closed: z
    .array(z.string())
    .optional()
    .describe('The id of each remark under "Waived or left open" that you found to hold no longer.'),
});

const uncheckedSchema = z.object({
  unchecked: z.array(z.string()).optional().describe("Each thing in scope that you could not check, and why."),
});

const citationSchema = z.object({
  id: z.coerce.string(),
  tests: z.array(z.string()).nullish(),
  waived: z.string().nullish(),
});
const acceptanceSchema = z.object({ test: z.string(), reason: z.string() });
const excuseSchema = z.object({ id: z.string(), reason: z.string() });
const proofShape = {
  criteria: z
    .array(z.object({ id: z.string(), tests: z.array(z.string()).optional(), waived: z.string().optional() }))
    .optional()
    .describe("As the brief's Proof section asks."),
  accepted: z.array(acceptanceSchema).optional(),
  excused: z.array(excuseSchema).optional(),
};

const proposalSchema = z.object({
  dependencies: z
    .record(z.string(), z.array(z.string()))
    .describe("For every story's id, the ids of the stories that it needs."),
});

const interruptionSchema = z.object({
  summary: z.string().optional().describe("When the work is finished: what the next person should know."),
  exists: z
    .boolean()
    .optional()
    .describe("Only if you changed nothing because all that is asked for is there already."),
  unmet: z.array(z.string()).optional().describe("Each acceptance criterion that your work does not meet, and why."),
  open: z.array(z.string()).optional().describe("Each defect that you know of and have left. The user is shown these."),
  disputed: z
    .array(z.object({ scenario: z.string(), reason: z.string() }))
    .optional()
    .describe("Only for a failing scenario that asks for what the criteria do not: its name, and why it is wrong."),
  question: z.string().optional().describe("Only if you cannot go on until the user answers this."),
  options: z.array(z.string()).optional().describe("The answers that you see to the question."),
  blocker: z.string().optional().describe("Only if you cannot go on: what stops you, and what would help."),
});

const waiverSchema = z.object({
  waived: z.string().optional().describe("Only if no test can show your change, as for a refactoring: why."),
  accepted: z.array(acceptanceSchema).optional().describe("Each old test that you were right to change, and why."),
});

/** The schema costs tokens on every call, so the fields that this call cannot use are left out. */
function requestFor(shape: z.ZodRawShape, unused: readonly string[], required: boolean): AnswerRequest {
  const used = Object.fromEntries(Object.entries(shape).filter(([name]) => !unused.includes(name)));
  const { $schema: _, ...schema } = z.toJSONSchema(z.object(used), { io: "input", target: "draft-7" });
  return { schema, required };
}

/** The optional fields that this brief does not mention. */
function unasked(brief: string): string[] {
  return ["closed", "accepted", "excused"].filter((name) => !brief.includes(`\`${name}\``));
}

const OF_CODE = ["exists", "unmet", "open", "disputed"];

export function answerRequest(name: "rating" | "proposal"): AnswerRequest {
  return requestFor((name === "rating" ? ratingAnswerSchema : proposalSchema).shape, [], true);
}

/** A review may end with a question, so the schema leaves the verdict optional, and the gate checks for it. */
export function reviewAnswerRequest(brief: string): AnswerRequest {
  const shape = { ...verdictSchema.partial().shape, ...proofShape, ...interruptionSchema.shape };
  return requestFor(shape, ["summary", ...OF_CODE, ...unasked(brief)], true);
}

/** QA may stay silent, as agents that were written before it had a verdict do. */
export function qaAnswerRequest(brief: string): AnswerRequest {
  const shape = { ...verdictSchema.partial().shape, ...uncheckedSchema.shape, ...interruptionSchema.shape };
  return requestFor(shape, [...OF_CODE, ...unasked(brief)], false);
}

export function workAnswerRequest({
  isCode,
  isStory,
  isUnreviewed,
}: Record<"isCode" | "isStory" | "isUnreviewed", boolean>): AnswerRequest {
  const shape = { ...interruptionSchema.shape, ...(isUnreviewed && waiverSchema.shape) };
  // No scenario is run against a story, so it has none to dispute.
  return requestFor(shape, isStory ? ["disputed"] : isCode ? [] : OF_CODE, false);
}

export function waiverOf(answer: unknown): string | undefined {
  const { waived } = waiverSchema.pick({ waived: true }).safeParse(answer).data ?? {};
  return waived?.trim().slice(0, MAX_FINDING_LENGTH) || undefined;
}

function parseAnswer<Schema extends z.ZodType>(schema: Schema, answer: unknown, what: string): z.output<Schema> {
  const parsed = schema.safeParse(answer);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "the answer"}: ${message}`);
  throw new BmadError("malformed-answer", `The ${what} is malformed (${problems.join("; ")}).`, {
    hint: `Give the ${what} in the shape that is asked for.`,
  });
}

export function parseReview(answer: unknown): Review {
  const { verdict, findings, closed } = parseAnswer(verdictSchema, answer, "verdict");
  const bounded = findings
    .slice(0, MAX_FINDINGS)
    .map(({ severity, message }) => ({ severity, message: message.slice(0, MAX_FINDING_LENGTH) }));
  // A severe finding sends the work back, even if the verdict is `approve`.
  const isWrong = findings.some(({ severity }) => /^(high|critical|blocker)$/i.test(severity));
  return {
    verdict: isWrong ? "changes" : verdict,
    findings: bounded,
    ...(closed?.length && { closed: statements(closed) }),
  };
}

export function uncheckedIn(answer: unknown): string[] | undefined {
  const { unchecked } = uncheckedSchema.safeParse(answer).data ?? {};
  return unchecked && statements(unchecked);
}

/** Models fill a list that should be empty with "none". */
function statements(texts: readonly string[]): string[] {
  return texts
    .filter((each) => !/^[\s.-]*(none|n\/?a|nothing)?[\s.]*$/i.test(each))
    .slice(0, MAX_FINDINGS)
    .map((each) => each.slice(0, MAX_FINDING_LENGTH));
}

/** An entry that is malformed counts as not given, which the proof then names. */
export function parseProofAnswer(answer: unknown): ProofAnswer {
  const listed = (key: string): unknown[] => [(answer as Record<string, unknown> | null | undefined)?.[key]].flat();
  const cut = (text: string): string => text.slice(0, MAX_FINDING_LENGTH);
  return {
    criteria: listed("criteria")
      .flatMap((each) => citationSchema.safeParse(each).data ?? [])
      .map(({ id, tests, waived }) => ({ id, tests: tests ?? [], waived: cut(waived ?? "") })),
    accepted: listed("accepted")
      .flatMap((each) => acceptanceSchema.safeParse(each).data ?? [])
      .map(({ test, reason }) => ({ test, reason: cut(reason) })),
    excused: listed("excused")
      .flatMap((each) => excuseSchema.safeParse(each).data ?? [])
      .map(({ id, reason }) => ({ id, reason: cut(reason) })),
  };
}

export function parseRating(answer: unknown): Rating {
  return parseAnswer(ratingFromAnswer, answer, "rating");
}

/** The proposal for those of `ids` that declare nothing. Throws unless it covers them all and leaves the graph valid. */
export function parseProposal(answer: unknown, plan: Plan, ids: readonly string[]): Record<string, string[]> {
  const normal = (id: string): string => normalizeStoryId(id) ?? id;
  const { dependencies } = parseAnswer(proposalSchema, answer, "proposal");
  const given = new Map(Object.entries(dependencies).map(([id, needs]) => [normal(id), needs.map(normal)]));
  const stories = plan.stories.filter(({ id }) => ids.includes(id));
  const undeclared = stories.filter((story) => !story.dependencies).map(({ id }) => id);
  const missing = undeclared.filter((id) => !given.has(id));
  if (missing.length > 0) {
    throw new BmadError("malformed-answer", `The proposal leaves out ${missing.join(", ")}.`, {
      hint: "Give every story a list, which may be empty.",
    });
  }
  const proposal = Object.fromEntries(undeclared.map((id) => [id, given.get(id) ?? []]));
  orderStories(plan, stories, proposal);
  return proposal;
}

/** Why `parse` refuses an answer, if it does. */
export function problemWith(parse: () => unknown): string | undefined {
  try {
    parse();
    return undefined;
  } catch (error) {
    if (isBmadError(error)) return `${error.message} ${error.hint}`;
    throw error;
  }
}

export function interruptionOf(task: string, answer: unknown): Decision | undefined {
  const { question, blocker, options = [] } = interruptionSchema.safeParse(answer).data ?? {};
  if (blocker?.trim()) return { id: task, kind: "blocker", question: blocker, options };
  return question?.trim() ? { id: task, kind: "question", question, options } : undefined;
}

/** What an agent that has finished says of its work. What its earlier attempts said is kept. */
export function accountOf(answer: unknown, lastWords: string, before: Account = {}): Account {
  const {
    summary = lastWords,
    exists = false,
    unmet = [],
    open,
    disputed,
  } = interruptionSchema.safeParse(answer).data ?? {};
  const earlierNotes = [...(before.earlierNotes ?? []), ...(before.notes ? [before.notes] : [])];
  return {
    notes: summary,
    earlierNotes,
    exists,
    unmet: statements(unmet),
    open: open ? statements(open) : before.open,
    disputed: disputed?.slice(0, MAX_FINDINGS),
    answer,
  };
}

/** The note for later stories. The first attempt says what was built, and a later one only what was mended. */
export function noteOf({ earlierNotes = [], notes = "" }: Account): string {
  const [first = "", ...later] = new Set([...earlierNotes, notes].filter(Boolean));
  if (later.length === 0) return first;
  const end = (text: string, length: number): string => (text.length > length ? `…${text.slice(-length)}` : text);
  const mended = end(later.join("\n"), 500);
  return `${end(first, 1450 - mended.length)}\n\nAfter it was sent back: ${mended}`;
}
