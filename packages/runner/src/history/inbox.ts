import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import type { Answer } from "../engine/events.js";
import { type RunState, stepKey } from "../engine/state.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { redacted } from "../executor/redaction.js";
import { listFolder, readJson } from "../files.js";
import { lockPath, runFolder } from "../paths.js";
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

export function loadAnswer(repo: Repo, state: RunState, task: string): Promise<Answer | undefined> {
  return readJson(join(runFolder(repo, state.spec.id), answerPath(state, task)));
}

const STORY_CANCELS = "inbox/cancel-story";

export function postStoryCancel(repo: Repo, id: string, story: string): Promise<void> {
  return writeArtifact(runFolder(repo, id), { path: `${STORY_CANCELS}/${encodeURIComponent(story)}.stop`, text: "" });
}

export function clearStoryCancel(repo: Repo, id: string, story: string): Promise<void> {
  return rm(join(runFolder(repo, id), STORY_CANCELS, `${encodeURIComponent(story)}.stop`), { force: true });
}

/** Each is cleared once `take` has journalled it. */
export async function takeStoryCancels(repo: Repo, id: string, take: (story: string) => Promise<void>): Promise<void> {
  const names = await listFolder(join(runFolder(repo, id), STORY_CANCELS));
  for (const name of names.filter((each) => each.endsWith(".stop"))) {
    const story = decodeURIComponent(basename(name, ".stop"));
    await take(story);
    await clearStoryCancel(repo, id, story);
  }
}

/** It lies beside the lock of that name, since whoever holds that may have no run yet, or one that has ended. */
function cancelPath(repo: Repo, lock: string): string {
  return `${lockPath(repo, lock)}.cancel`;
}

export function postCancel(repo: Repo, lock: string): Promise<void> {
  return writeFile(cancelPath(repo, lock), "");
}

export function isCancelPosted(repo: Repo, lock: string): boolean {
  return existsSync(cancelPath(repo, lock));
}

export function clearCancel(repo: Repo, lock: string): Promise<void> {
  return rm(cancelPath(repo, lock), { force: true });
}
