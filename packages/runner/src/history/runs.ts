import { mkdir } from "node:fs/promises";
import { loadJournal } from "@bmad/artifact-store";
import { BmadError, errorCode } from "@bmad/core";
import { isRunning } from "@bmad/runtimes";
import { JOURNAL_VERSION } from "../engine/events.js";
import { initialState, reduce } from "../engine/reduce.js";
import { type EngineState, openDecisions } from "../engine/state.js";
import { listFolder } from "../files.js";
import { upgradeJournal } from "../migrations/journal.js";
import { journalPath, runFolder, runsFolder } from "../paths.js";
import type { Repo } from "../repo.js";
import { loadAnswer } from "./inbox.js";
import { describeRun, type RunView } from "./view.js";

/** Newest first. */
async function listRunIds(repo: Repo): Promise<string[]> {
  const names = await listFolder(runsFolder(repo));
  return names
    .filter((name) => /^\d{8}-\d{6}$/.test(name))
    .sort()
    .reverse();
}

/** The time in UTC, moved on by a second while that would not sort after every earlier id. */
function nextRunId(now: Date, latest = ""): string {
  const idOf = (time: number): string =>
    new Date(time).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  if (idOf(now.getTime()) > latest) return idOf(now.getTime());
  return idOf(Date.parse(latest.replace(/(\d{4})(..)(..)-(..)(..)(..)/, "$1-$2-$3T$4:$5:$6Z")) + 1000);
}

/** An id that no other run has. Making its folder settles a tie with a run that starts in another worktree. */
export async function claimRunId(repo: Repo): Promise<string> {
  await mkdir(runsFolder(repo), { recursive: true });
  while (true) {
    const id = nextRunId(repo.now(), (await listRunIds(repo))[0]);
    try {
      await mkdir(runFolder(repo, id));
      return id;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
}

/** `undefined` for a run that was stopped before its first line was written. */
async function loadState(repo: Repo, id: string): Promise<EngineState | undefined> {
  const path = journalPath(repo, id);
  const events = upgradeJournal(await loadJournal(path));
  const [first] = events;
  if (!first) return undefined;
  if (first.type !== "run-started" || !(first.version >= 1 && first.version <= JOURNAL_VERSION)) {
    throw new BmadError(
      "unsupported-journal",
      `${path}:1: this is not a journal of version ${JOURNAL_VERSION} or earlier.`,
      {
        hint: "Upgrade bmad-swarm, or move that run's folder away.",
      },
    );
  }
  return reduce(initialState(first), events);
}

/** This project's runs, newest first. Each is read only when it is reached. */
export async function* loadRuns(repo: Repo): AsyncGenerator<EngineState> {
  for (const id of await listRunIds(repo)) {
    const state = await loadState(repo, id);
    if (state?.spec.prefix === repo.prefix) yield state;
  }
}

export async function findRun(repo: Repo, matches: (state: EngineState) => boolean): Promise<EngineState | undefined> {
  for await (const state of loadRuns(repo)) if (matches(state)) return state;
  return undefined;
}

export interface RunChoice {
  id?: string | undefined;
  /** Without an id: the latest run of this stream, or else the latest of all. */
  stream?: string | undefined;
}

export async function loadRun(repo: Repo, { id, stream }: RunChoice): Promise<EngineState> {
  const state =
    id === undefined
      ? await findRun(repo, ({ spec }) => stream === undefined || spec.stream?.name === stream)
      : (await listRunIds(repo)).includes(id) && (await loadState(repo, id));
  if (state) return state;
  throw new BmadError("run-not-found", id === undefined ? "There is no run yet." : `There is no run ${id}.`, {
    hint: id === undefined ? "Start one with `bmad-swarm run`." : "`bmad-swarm runs` lists them.",
    kind: "not-found",
  });
}

export async function viewRun(repo: Repo, state: EngineState): Promise<RunView> {
  const answered = new Set<string>();
  for (const { id } of openDecisions(state)) if (await loadAnswer(repo, state, id)) answered.add(id);
  return describeRun(state, { alive: isRunning(state.runner), answered });
}
