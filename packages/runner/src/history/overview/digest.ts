// The part of a run that the overview needs. It is kept after the run's folder is deleted.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { BmadError, plainLine } from "@bmad/core";
import type { StoryProof } from "@bmad/documents";
import type { Usage } from "@bmad/runtimes";
import { kindOf, mustBeProven } from "../../engine/kinds.js";
import type { RunSpec } from "../../engine/spec.js";
import { listFolder } from "../../files.js";
import type { Repo } from "../../repo.js";
import type { RunView } from "../view.js";
import { type Remark, remarksOf } from "./remarks.js";

const VERSION = 1;

/** Finished work, and what was shown of it. */
export interface Built {
  label: string;
  story?: string | undefined;
  run?: string | undefined;
  tests?: unknown;
  review?: unknown;
  proof?: StoryProof | undefined;
}

export interface RunDigest extends Usage {
  version: typeof VERSION;
  id: string;
  prefix: string;
  base: string | null;
  stream: string | null;
  initiative?: string | undefined;
  calls: number;
  unpriced: string[];
  /** The requests that it built with no story. */
  changes: Built[];
  remarks: Remark[];
  /** Those of a QA task that did not land. They lapse once QA has tested again. */
  pending: Remark[];
  hasTested: boolean;
  /** The ids of the remarks that its reviewers and QA found to hold no longer. */
  closed: string[];
}

export function digestOf(run: RunView, { prefix, settings }: RunSpec): RunDigest {
  const { id, base, stream, tasks, costUsd, inputTokens, outputTokens, unpriced = [] } = run;
  const done = tasks.filter(({ state }) => state === "done");
  const label = plainLine(run.issue?.title ?? run.request ?? "", 120);
  const spans = tasks.flatMap(({ timeline = [] }) => timeline);
  return {
    version: VERSION,
    id,
    prefix,
    base,
    stream,
    initiative: settings.plan.initiative,
    costUsd,
    inputTokens,
    outputTokens,
    calls: spans.filter(({ activity }) => activity === "work" || activity === "review").length,
    unpriced,
    changes: done
      .filter((task) => kindOf(task).builds === "request" && mustBeProven(task))
      .map(({ label: own, tests, review, proof }) => ({
        label: label || own,
        run: id,
        tests: tests?.passed,
        review: review?.verdict,
        proof,
      })),
    remarks: done.flatMap((task) => remarksOf(task, id)),
    pending: tasks.filter(({ state }) => state !== "done").flatMap((task) => remarksOf(task, id)),
    hasTested: tasks.some(({ qa }) => qa !== undefined),
    closed: done.flatMap(({ qa, review }) => [...(qa?.closed ?? []), ...(review?.closed ?? [])]),
  };
}

function folderOf({ commonDir }: Repo): string {
  return join(commonDir, "bmad-swarm", "cleared");
}

export function saveDigest(repo: Repo, digest: RunDigest): Promise<void> {
  return writeArtifact(folderOf(repo), { path: `${digest.id}.json`, text: `${JSON.stringify(digest)}\n` });
}

/** Those of the runs that were merged, and then cleared away. */
export async function loadDigests(repo: Repo): Promise<RunDigest[]> {
  const names = await listFolder(folderOf(repo));
  const digests: RunDigest[] = [];
  for (const name of names.filter((each) => each.endsWith(".json"))) {
    digests.push(await load(join(folderOf(repo), name)));
  }
  return digests.filter(({ prefix }) => prefix === repo.prefix);
}

async function load(path: string): Promise<RunDigest> {
  const text = await readFile(path, "utf8");
  try {
    const digest = JSON.parse(text) as RunDigest;
    if (digest.version !== VERSION) throw new Error(`Its version is ${String(digest.version)}.`);
    return digest;
  } catch (cause) {
    const hint = "Upgrade bmad-swarm, or delete that file.";
    throw new BmadError("unreadable-digest", `${path}:1: this is not a run's digest of version ${VERSION}.`, {
      hint,
      cause,
    });
  }
}
