// What the user has told the runs of a plan. It is kept beside the journals, so that it outlasts any one of them.

import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type StoredPlan, writeArtifact } from "@bmad/artifact-store";
import { BmadError, ifExists } from "@bmad/core";
import * as z from "zod";
import type { Instruction } from "../engine/events.js";
import type { RunSpec } from "../engine/spec.js";
import { listFolder } from "../files.js";
import { type Repo, shortHash } from "../repo.js";

const VERSION = 1;

const storedSchema = z.object({
  version: z.literal(VERSION),
  text: z.string(),
  story: z.string().optional(),
  at: z.string(),
});

/** Each stream and each initiative has a story 1.1 of its own. */
export interface PlanName {
  stream?: string | undefined;
  initiative?: string | undefined;
}

export function planNameOf({ stream }: Pick<RunSpec, "stream">, { plan }: StoredPlan): PlanName {
  return { stream: stream?.name, initiative: plan.initiative };
}

function folderOf({ commonDir, prefix }: Repo, { stream, initiative }: PlanName): string {
  return join(commonDir, "bmad-swarm", "instructions", shortHash(JSON.stringify([prefix, stream, initiative])));
}

/** Oldest first. Those among `known` are not read again. */
export async function loadInstructions(
  repo: Repo,
  plan: PlanName,
  known: readonly Instruction[] = [],
): Promise<Instruction[]> {
  const folder = folderOf(repo, plan);
  const ids = (await listFolder(folder)).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
  const found = await Promise.all(ids.map(async (id) => known.find((each) => each.id === id) ?? load(folder, id)));
  return found.filter((each) => each !== undefined).sort((a, b) => a.at.localeCompare(b.at));
}

async function load(folder: string, id: string): Promise<Instruction | undefined> {
  const path = join(folder, `${id}.json`);
  const text = await ifExists(readFile(path, "utf8"));
  if (text === undefined) return undefined;
  try {
    const { version: _, ...instruction } = storedSchema.parse(JSON.parse(text));
    return { id, ...instruction };
  } catch (cause) {
    throw new BmadError("unreadable-instruction", `${path}:1: this is not an instruction of version ${VERSION}.`, {
      hint: "Upgrade bmad-swarm, or delete that file.",
      cause,
    });
  }
}

export function saveInstruction(repo: Repo, plan: PlanName, { id, ...instruction }: Instruction): Promise<void> {
  const text = `${JSON.stringify({ version: VERSION, ...instruction })}\n`;
  return writeArtifact(folderOf(repo, plan), { path: `${id}.json`, text });
}

export function removeInstruction(repo: Repo, plan: PlanName, { id }: Instruction): Promise<void> {
  return rm(join(folderOf(repo, plan), `${id}.json`), { force: true });
}
