import { randomBytes } from "node:crypto";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, suggest } from "@bmad/core";
import { normalizeStoryId } from "@bmad/documents";
import { isRunning } from "@bmad/runtimes";
import type { Instruction } from "../engine/events.js";
import { storyIds } from "../engine/kinds.js";
import type { StreamTarget } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { redacted } from "../executor/redaction.js";
import {
  loadInstructions,
  type PlanName,
  planNameOf,
  removeInstruction,
  saveInstruction,
} from "../history/instructions.js";
import { headOf, latestRunFrom, presentBase, waitingTip } from "../history/waiting.js";
import { filesAt, loadPlanFor } from "../plan/load.js";
import type { Repo } from "../repo.js";

export interface TellOptions {
  text: string;
  story?: string | undefined;
  stream?: StreamTarget | undefined;
  /** The plan as the user's checkout has it. */
  stored: StoredPlan;
  /** The files of `run.copy`, whose secrets are kept out of the text. */
  copy: readonly string[];
}

export interface Told {
  instruction: Instruction;
  /** The run that is under way and takes it in now, or that would if it were resumed. `null` if the next one will. */
  run: { id: string; running: boolean } | null;
  /** Its story is built, so it becomes a fix. */
  fix: boolean;
}

/** Leaves an instruction for the run that is under way, and for every later one. It calls no agent. */
export async function tellRuns(repo: Repo, options: TellOptions): Promise<Told> {
  const { story: named, stream, stored, copy } = options;
  const base = await presentBase(repo, stream);
  const latest = await latestRunFrom(repo, base);
  const tip = latest && (await waitingTip(repo, latest, await headOf(repo, base)));
  const isOpen = latest !== undefined && !latest.discarded && (tip !== undefined || latest.end?.status !== "done");
  const run = isOpen ? latest : undefined;
  // A request's stories are only on its run's branch, and so is what has been built.
  const { plan } = run && tip ? await loadPlanFor(await filesAt(repo, tip), run.spec) : stored;
  const known = [...plan.stories, ...stored.plan.stories].map(({ id }) => id);
  const story = named === undefined ? undefined : findStory(named, [...known, ...storyIds(run?.tasks ?? [])]);

  // It goes on to briefs and the journal. A run may have found files to copy that the settings do not name.
  const text = redacted(options.text, await loadKnownSecrets(repo, [...copy, ...(latest?.spec.settings.copy ?? [])]));
  const instruction = { id: randomBytes(3).toString("hex"), text, story, at: repo.now().toISOString() };
  await saveInstruction(repo, planNameOf({ stream }, stored), instruction);
  return {
    instruction,
    run: run ? { id: run.spec.id, running: isUnderWay(run) } : null,
    fix: plan.stories.some(({ id, status }) => id === story && status === "done"),
  };
}

function isUnderWay({ end, runner }: EngineState): boolean {
  return !end && isRunning(runner);
}

export function findStory(name: string, known: readonly string[], where = "The plan"): string {
  const id = [name, normalizeStoryId(name), name.replace(/^story-/, "")].find((each) => each && known.includes(each));
  if (id) return id;
  const near = suggest(name, [...new Set(known)]);
  throw new BmadError("unknown-story", `${where} has no story ${name}.`, {
    hint: near.length > 0 ? `The nearest are ${near.join(", ")}.` : "`bmad-swarm trace` lists the stories.",
    kind: "not-found",
  });
}

/** Later briefs go without it. What was built by it stays. */
export async function withdrawInstruction(repo: Repo, plan: PlanName, id: string): Promise<Instruction> {
  const instruction = (await loadInstructions(repo, plan)).find((each) => each.id === id);
  if (!instruction) {
    throw new BmadError("unknown-instruction", `There is no instruction ${id}.`, {
      hint: "`bmad-swarm tell` lists them.",
      kind: "not-found",
    });
  }
  await removeInstruction(repo, plan, instruction);
  return instruction;
}
