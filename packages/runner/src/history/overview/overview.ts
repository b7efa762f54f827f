// The one summary of a product. A run's closing lines, `status`, `report --all` and the cockpit only lay it out.

import type { StoredPlan } from "@bmad/artifact-store";
import { counted, plainLine } from "@bmad/core";
import { evidenceOf, isUnfinished, proofWord } from "@bmad/documents";
import { withoutReport } from "@bmad/scanner";
import { describeCost } from "../cost.js";
import type { WaitingWork } from "../waiting.js";
import type { Built, RunDigest } from "./digest.js";
import type { Overview, OverviewItem, Product } from "./model.js";
import { needsYou } from "./needs-you.js";
import { stillOpen } from "./open.js";
import { type Past, remarksIn } from "./past.js";
import { unchecked } from "./unchecked.js";

export interface OverviewInput {
  /** The plan in the user's checkout, and on the branch of the work that waits. */
  own: StoredPlan;
  onBranch?: StoredPlan | undefined;
  waiting?: WaitingWork | undefined;
  past: Past;
}

export function deriveOverview({ own, onBranch, waiting, past }: OverviewInput): Overview {
  const stored = onBranch ? withFinished(onBranch, own) : own;
  const built = [...past.kept.flatMap(({ changes }) => changes), ...builtStories(stored)].sort((a, b) =>
    (b.run ?? "").localeCompare(a.run ?? ""),
  );
  const product = { ...past, stored, waiting, built, remarks: remarksIn(past, stored) };
  return [
    { id: "needs-you", title: "Waiting for you", items: needsYou(product) },
    { id: "open", title: "Broken or still open", items: stillOpen(product) },
    { id: "unchecked", title: "Not checked", items: unchecked(product) },
    { id: "built", title: "Built", items: builtItems(product) },
    { id: "try", title: "To try it", items: waysToTry(product) },
    { id: "cost", title: "Cost", items: costs(product) },
  ];
}

/** The user may have finished or dropped a story since the branch was cut. */
function withFinished(onBranch: StoredPlan, own: StoredPlan): StoredPlan {
  const finished = new Map(own.plan.stories.filter((story) => !isUnfinished(story)).map((story) => [story.id, story]));
  const stories = onBranch.plan.stories.map((story) => (isUnfinished(story) && finished.get(story.id)) || story);
  return { ...onBranch, plan: { ...onBranch.plan, stories }, evidence: { ...own.evidence, ...onBranch.evidence } };
}

function builtStories({ plan, evidence }: StoredPlan): Built[] {
  return plan.stories.flatMap((story) => {
    const record = evidenceOf(plan, story, evidence);
    if (!record) return [];
    const { tests, review, proof } = record;
    const run = /^\d/.test(record.run) ? record.run : undefined;
    return { label: plainLine(`Story ${story.id}: ${story.title}`), story: story.id, run, tests, review, proof };
  });
}

function builtItems({ built, runs, waiting, stored }: Product): OverviewItem[] {
  const unmerged = new Set(runs.filter(({ branch }) => branch === waiting?.branch).map(({ id }) => id));
  const items = built.map(({ label, story, run, tests, review, proof }): OverviewItem => {
    const word = proofWord({ tests, proof });
    const { attempts = 1 } =
      runs.find(({ id }) => id === run)?.tasks.find((task) => task.type === "implementation" && task.story === story) ??
      {};
    const seen = stored.evidence[story ?? ""]?.acceptance?.scenarios.length ?? 0;
    const facts = [
      word !== "untested" && proof && word,
      tests ? "tests passed" : "not tested",
      review ? "review approved" : "not reviewed",
      seen > 0 && `${counted(seen, "scenario")} passed`,
      attempts > 1 && `${attempts} attempts`,
      unmerged.has(run ?? "") && "not merged",
    ];
    return {
      text: `${label} (${facts.filter(Boolean).join(", ")})`,
      state: word === "proven" ? word : "tested",
      story,
      run,
    };
  });
  const [latest] = runs;
  const written =
    latest?.tasks.flatMap(({ state, kind, document = "" }) =>
      state === "done" && kind === "document" ? document : [],
    ) ?? [];
  return written.length > 0
    ? [...items, { text: `Written: ${written.join(", ")}`, state: "done", run: latest?.id }]
    : items;
}

function waysToTry({ built, runs, spec, waiting, hasNewer }: Product): OverviewItem[] {
  if (built.length === 0 || !spec) return [];
  const hasApp = runs.some(({ tasks }) => tasks.some(({ pages }) => pages !== undefined));
  const { test } = spec.settings;
  const ways = [
    hasApp && {
      text: "Start the app, on empty services",
      command: `bmad-swarm preview${hasNewer ? ` ${spec.id}` : ""}`,
    },
    !hasApp && waiting && { text: "Check the work out", command: `git switch --detach ${waiting.branch}` },
    !hasApp && test !== undefined && { text: "Run its tests", command: withoutReport(test) },
  ];
  return ways.flatMap((way) => (way ? { ...way, state: "info" } : []));
}

function costs({ paid }: Product): OverviewItem[] {
  const [latest] = paid;
  if (!latest) return [];
  const last = totalOf([latest]).replace(/^\w/, (letter) => letter.toUpperCase());
  if (paid.length === 1) return [{ text: `${last}.`, state: "info" }];
  return [
    { text: `${last}, for the last run.`, state: "info", run: latest.id },
    { text: `In all ${paid.length} runs: ${totalOf(paid)}.`, state: "info" },
  ];
}

function totalOf(runs: readonly RunDigest[]): string {
  const sum = (of: (run: RunDigest) => number): number => runs.reduce((total, run) => total + of(run), 0);
  const tokens = sum(({ inputTokens, outputTokens }) => inputTokens + outputTokens);
  const cost = sum(({ costUsd }) => costUsd);
  const calls = sum((run) => run.calls);
  const unpriced = new Set(runs.flatMap((run) => run.unpriced));
  const total = `${describeCost(cost, [...unpriced])}, ${counted(calls, "agent call")}`;
  return tokens > 0 ? `${total}, ${counted(tokens, "token")}` : total;
}
