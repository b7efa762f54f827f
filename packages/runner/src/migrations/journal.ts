// Journals of versions 1 and 2 kept all that was known of a task in one bag of `facts`. A run that is resumed adds
// today's events to its old journal, so each event is told by its own shape, and not by the journal's version.
import type { ProofFacts, TestFact } from "@bmad/proof";
import type { Continuation } from "@bmad/runtimes";
import type { Account, Original, RunEvent, Step, TaskUpdate } from "../engine/events.js";
import { type Facts, type GateStep, isGateStep, type StepResult } from "../engine/results.js";

interface OldFacts extends Facts, Omit<Account, "plan"> {
  base?: string;
  commit?: string;
  feedback?: string;
  feedbackFor?: Step;
  restore?: string[];
  rebase?: boolean;
  revising?: boolean;
  contested?: string[];
  conflicted?: string;
  binaryConflicts?: Record<string, string>;
  original?: Original;
  session?: { turn: number; continuation: Continuation };
  lent?: string;
  landing?: string;
}

/** The fields that are read here. The rest of an event stays as it is. */
interface OldEvent {
  type: string;
  at: string;
  task?: string;
  facts?: OldFacts;
  step?: Step;
  next?: Step;
  afresh?: boolean;
  turns?: boolean;
  candidate?: object;
  doubt?: { crowded: boolean; refusal: { failure?: { tests: string[] } } };
}

const FACTS: Partial<Record<GateStep, (keyof Facts)[]>> = {
  check: ["paths", "flags", "qa"],
  test: ["tests", "warnings", "commands", "proofFacts", "proofKept", "proof"],
  review: ["review", "proofFacts", "proof"],
  merge: ["tests", "warnings"],
};

/** The events of a journal of any version, as today's engine would have written them. */
export function upgradeJournal(lines: readonly unknown[]): RunEvent[] {
  const known = new Map<string, OldFacts>();
  const doubts = new Map<string, OldEvent["doubt"]>();
  return (lines as OldEvent[]).flatMap((event): RunEvent | [] => {
    const { facts, ...rest } = event;
    const { type, at, task = "" } = event;
    // Reruns and candidates end with their process, so a resumed run needs neither.
    if (type === "tests-doubted") doubts.set(task, event.doubt);
    if (type === "tests-doubted" || (event.candidate && "refusal" in event.candidate)) return [];
    if (!facts) return event as RunEvent;

    if (facts.proofFacts) facts.proofFacts = upgradeProof(facts.proofFacts);
    const all = { ...(event.afresh ? {} : known.get(task)), ...facts };
    known.set(task, all);
    if (type !== "doubt-cleared") return { ...rest, update: updateOf(event, facts, all) } as RunEvent;
    const { crowded = false, refusal } = doubts.get(task) ?? {};
    const tests = refusal?.failure?.tests ?? [];
    return { type: "failure-excused", at, task, tests, onBase: [], crowded, serial: event.turns ?? false };
  });
}

/** Proof then measured no reach, and called a mutant a break. */
function upgradeProof(old: ProofFacts): ProofFacts {
  const tests = old.tests.map(
    (test): TestFact => (String(test.shown) === "break" ? { ...test, shown: "mutant" } : test),
  );
  return { ...old, tests, unreached: [], unusedExports: [], mutants: [] };
}

/** Each part that the event's own `facts` touch, made whole from `all` that was known by then. */
function updateOf(event: OldEvent, facts: OldFacts, all: OldFacts): TaskUpdate {
  const touches = (...keys: (keyof OldFacts)[]): boolean => keys.some((key) => key in facts);
  const { base, commit = base, notes, earlierNotes, unmet, exists, answer, feedback, restore, rebase } = all;
  const step = all.feedbackFor ?? event.next ?? "work";
  return {
    ...pick(facts, ["contested", "original", "lent", "landing"]),
    ...(touches("base", "commit") && base && commit && { work: { base, commit } }),
    ...(touches("notes", "answer") && { account: { notes, earlierNotes, unmet, exists, answer } }),
    ...(touches("feedback", "restore", "rebase") && {
      rework: { step, feedback, restore, rebase, byUser: all.revising },
    }),
    ...(touches("conflicted", "binaryConflicts") && {
      conflict: { approved: all.conflicted || undefined, binary: all.binaryConflicts },
    }),
    ...(facts.session && { session: { stepCount: facts.session.turn, continuation: facts.session.continuation } }),
    result: resultIn(event, facts, all),
  };
}

function resultIn({ type, step: named }: OldEvent, facts: OldFacts, all: OldFacts): StepResult | undefined {
  // A QA task that started over took its last verdict with it.
  const step = named ?? (facts.qa ? "check" : undefined);
  const passed = type === "step-passed";
  if (step === undefined || !isGateStep(step) || type === "task-started" || (passed && step === "merge")) {
    return undefined;
  }
  const { base = "", commit = base } = all;
  // Tests that passed when they were run again left their facts in an earlier event.
  return { step, passed, subject: { commit, parent: base }, facts: pick(passed ? all : facts, FACTS[step] ?? []) };
}

function pick<Key extends keyof OldFacts>(facts: OldFacts, keys: readonly Key[]): Pick<OldFacts, Key> {
  return Object.fromEntries(keys.filter((key) => key in facts).map((key) => [key, facts[key]])) as Pick<OldFacts, Key>;
}
