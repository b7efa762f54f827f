import { readdir } from "node:fs/promises";
import { loadJournal } from "@bmad/artifact-store";
import { BmadError, ifExists } from "@bmad/core";
import { isRunning } from "@bmad/runtimes";
import type { Site } from "../site.js";
import { JOURNAL_VERSION, type RunEvent } from "../state/events.js";
import { initialState, openDecisions, type RunState, reduceRun } from "../state/state.js";
import { describeRun, type RunView } from "../state/view.js";
import { loadAnswer } from "./inbox.js";
import { journalPath, runsFolder } from "./paths.js";

/** Newest first. */
export async function listRunIds(site: Site): Promise<string[]> {
  const names = (await ifExists(readdir(runsFolder(site)))) ?? [];
  return names
    .filter((name) => /^\d{8}-\d{6}$/.test(name))
    .sort()
    .reverse();
}

/** The time in UTC, moved on by a second while that would not sort after every earlier id. */
export function nextRunId(now: Date, latest = ""): string {
  const idOf = (time: number): string =>
    new Date(time).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  if (idOf(now.getTime()) > latest) return idOf(now.getTime());
  return idOf(Date.parse(latest.replace(/(\d{4})(..)(..)-(..)(..)(..)/, "$1-$2-$3T$4:$5:$6Z")) + 1000);
}

/** `undefined` for a run that was stopped before its first line was written. */
async function loadState(site: Site, id: string): Promise<RunState | undefined> {
  const path = journalPath(site, id);
  const events = (await loadJournal(path)) as RunEvent[];
  const [first] = events;
  if (!first) return undefined;
  if (first.type !== "run-started" || first.version !== JOURNAL_VERSION) {
    throw new BmadError("unsupported-journal", `${path}:1: this is not a journal of version ${JOURNAL_VERSION}.`, {
      hint: "Upgrade bmad-swarm, or move that run's folder away.",
    });
  }
  return reduceRun(initialState(first), events);
}

/** This project's runs, newest first. Each is read only when it is reached. */
export async function* loadRuns(site: Site): AsyncGenerator<RunState> {
  for (const id of await listRunIds(site)) {
    const state = await loadState(site, id);
    if (state?.spec.prefix === site.prefix) yield state;
  }
}

export async function findRun(site: Site, matches: (state: RunState) => boolean): Promise<RunState | undefined> {
  for await (const state of loadRuns(site)) if (matches(state)) return state;
  return undefined;
}

export interface RunChoice {
  id?: string | undefined;
  /** Without an id: the latest run of this stream, or else the latest of all. */
  stream?: string | undefined;
}

export async function loadRun(site: Site, { id, stream }: RunChoice): Promise<RunState> {
  const state =
    id === undefined
      ? await findRun(site, ({ spec }) => stream === undefined || spec.stream?.name === stream)
      : (await listRunIds(site)).includes(id) && (await loadState(site, id));
  if (state) return state;
  throw new BmadError("run-not-found", id === undefined ? "There is no run yet." : `There is no run ${id}.`, {
    hint: id === undefined ? "Start one with `bmad-swarm run`." : "`bmad-swarm runs` lists them.",
    kind: "not-found",
  });
}

export async function viewRun(site: Site, state: RunState): Promise<RunView> {
  const answered = new Set<string>();
  for (const { id } of openDecisions(state)) if (await loadAnswer(site, state, id)) answered.add(id);
  return describeRun(state, { alive: isRunning(state.runner), answered });
}
