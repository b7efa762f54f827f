import { readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import type { Answer } from "../engine/events.js";
import { type RunState, stepKey } from "../engine/state.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { redacted } from "../executor/redaction.js";
import { runFolder } from "../paths.js";
import type { Repo } from "../repo.js";

// A journal has one writer. Other processes leave their messages in these files, and the runner journals them.

function answerPath(state: RunState, task: string): string {
  return `inbox/${stepKey(state, task)}.json`;
}

/** What the user writes goes on to briefs, the journal and the decision log, so its secrets are taken out here. */
export async function postAnswer(repo: Repo, state: RunState, task: string, answer: Answer): Promise<void> {
  const text = JSON.stringify(redacted(answer, await loadKnownSecrets(repo, state.spec.settings.copy)));
  await writeArtifact(runFolder(repo, state.spec.id), { path: answerPath(state, task), text });
}

export async function loadAnswer(repo: Repo, state: RunState, task: string): Promise<Answer | undefined> {
  const text = await ifExists(readFile(join(runFolder(repo, state.spec.id), answerPath(state, task)), "utf8"));
  return text === undefined ? undefined : (JSON.parse(text) as Answer);
}

const CANCEL = "inbox/cancel";

export function postCancel(repo: Repo, id: string): Promise<void> {
  return writeArtifact(runFolder(repo, id), { path: CANCEL, text: "" });
}

export async function isCancelPosted(repo: Repo, id: string): Promise<boolean> {
  return (await ifExists(stat(join(runFolder(repo, id), CANCEL)))) !== undefined;
}

export function clearCancel(repo: Repo, id: string): Promise<void> {
  return rm(join(runFolder(repo, id), CANCEL), { force: true });
}
