import { readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import type { Answer } from "../engine/events.js";
import { type RunState, turnKey } from "../engine/state.js";
import type { Site } from "../site.js";
import { runFolder } from "./paths.js";

// A journal has one writer. Other processes leave their messages in these files, and the runner journals them.

function answerPath(state: RunState, task: string): string {
  return `inbox/${turnKey(state, task)}.json`;
}

export function postAnswer(site: Site, state: RunState, task: string, answer: Answer): Promise<void> {
  return writeArtifact(runFolder(site, state.spec.id), { path: answerPath(state, task), text: JSON.stringify(answer) });
}

export async function loadAnswer(site: Site, state: RunState, task: string): Promise<Answer | undefined> {
  const text = await ifExists(readFile(join(runFolder(site, state.spec.id), answerPath(state, task)), "utf8"));
  return text === undefined ? undefined : (JSON.parse(text) as Answer);
}

const CANCEL = "inbox/cancel";

export function postCancel(site: Site, id: string): Promise<void> {
  return writeArtifact(runFolder(site, id), { path: CANCEL, text: "" });
}

export async function isCancelPosted(site: Site, id: string): Promise<boolean> {
  return (await ifExists(stat(join(runFolder(site, id), CANCEL)))) !== undefined;
}

export function clearCancel(site: Site, id: string): Promise<void> {
  return rm(join(runFolder(site, id), CANCEL), { force: true });
}
