import { listSome, plainLine } from "@bmad/core";
import type { RunEvent } from "../engine/events.js";
import { storyIds } from "../engine/kinds.js";
import { localTime } from "../engine/provider.js";
import type { Pause } from "../engine/state.js";
import { type RunState, recordOf, unfinishedTasks } from "../engine/state.js";

/** What a user who has walked away would want to hear of. */
export interface Attention {
  event: "decision" | "paused" | "run-ended" | "pull-request";
  /** One line. */
  text: string;
}

export function attentionFor(event: RunEvent, state: RunState): Attention | undefined {
  const run = `Run ${state.spec.id}`;
  if (event.type === "decision-raised") {
    return { event: "decision", text: plainLine(`${run} waits for you: ${event.decision.question}`) };
  }
  if (event.type === "run-ended") {
    return { event: "run-ended", text: plainLine(`${run}: ${event.status}. ${event.reason ?? ""}`) };
  }
  const limit = event.type === "rate-limited" && !event.tooLong ? recordOf(state, event.task).limit : undefined;
  if (!limit?.pause || limit.count > 1) return undefined;
  // Notify once for a pause, and not for each task that it stops.
  const waiting = Object.values(state.records).filter(
    (each) => each.limit?.until && each.limit.pause?.runtime === limit.pause?.runtime,
  );
  return waiting.length > 1
    ? undefined
    : { event: "paused", text: `${run} is ${describePause(limit.pause, event.at)}` };
}

export function describePause({ runtime, until, message }: Pause, now: string): string {
  return plainLine(`waiting until ${localTime(until, now)} for ${runtime}. ${message}`);
}

/** What a run is about to do, and within which bounds. */
export function openingLines({ spec, tasks, progress }: RunState): string[] {
  const { budgetUsd, budgetTokens, budgetMs, runtimes = {}, sandboxed } = spec.settings;
  const stories = storyIds(unfinishedTasks({ tasks, progress }));
  const work = [
    spec.intent.request !== undefined && `"${plainLine(spec.intent.issue?.title ?? spec.intent.request, 80)}"`,
    stories.length > 0 && `${stories.length === 1 ? "story" : `${stories.length} stories:`} ${listSome(stories)}`,
  ].filter(Boolean);
  const budgets = [
    budgetUsd !== undefined && `$${budgetUsd}`,
    budgetTokens !== undefined && `${budgetTokens.toLocaleString("en")} tokens`,
    budgetMs !== undefined && `${Number((budgetMs / 60_000).toFixed(2))} min`,
  ].filter(Boolean);
  return [
    `Run ${spec.id} works on branch ${spec.branch}, with ${[...new Set(Object.values(runtimes))].join(" and ") || "no agent"}.`,
    ...(work.length > 0 ? [`It builds ${work.join(", as ")}.`] : []),
    `Budget: ${budgets.join(", ") || "none"}. ${sandboxed ? "Agents and tests are sandboxed" : "Not sandboxed: agents and tests can reach all that their user can"}.`,
  ];
}
