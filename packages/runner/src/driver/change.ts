import { isInside } from "@bmad/core";
import { loadParser } from "@bmad/syntax";
import { ABSENT } from "../executor/differences.js";
import type { CommandRequest, CommandResult, Executor, Work } from "../executor/jobs.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { findLeaks } from "../executor/leaks.js";
import { readFiles } from "../executor/trees.js";
import type { ChangedFile, Leak, TaskChange } from "../gates/gate.js";
import type { JobRunner } from "../gates/index.js";
import type { Repo } from "../repo.js";
import { projectPath } from "../repo.js";

export type Diff = Pick<TaskChange, "files" | "patch">;

/** A rename is a deletion and an addition among the files, so that both of its paths show. */
export async function loadDiff({ git, prefix }: Repo, { base, commit }: Work): Promise<Diff> {
  if (base === commit) return { files: [], patch: "" };
  const flags = ["-r", "-z", "--raw", "--patch", "--find-renames"];
  const fields = (await git.run(["-c", "core.quotePath=false", "diff-tree", ...flags, base, commit])).split("\0");
  const files: ChangedFile[] = [];
  const add = (fullPath = "", file: Omit<ChangedFile, "path" | "fullPath">): void =>
    void files.push({ ...file, fullPath, path: projectPath(prefix, fullPath) });
  let at = 0;
  for (; fields[at]?.startsWith(":"); at += 2) {
    const [, mode = "", , blob = "", status = ""] = fields[at]?.split(" ") ?? [];
    if (status.startsWith("R")) add(fields[++at], { change: "deleted", mode: ABSENT, blob: "" });
    const change = status === "D" ? "deleted" : /^[AR]/.test(status) ? "added" : "modified";
    add(fields[at + 1], { change, mode, blob });
  }
  return { files, patch: fields.slice(at + 1).join("\0") };
}

/** The secrets and outsized files among a change's own files. */
export async function loadLeaks(repo: Repo, { base, commit, files, settings }: TaskChange): Promise<Leak[]> {
  if (files.length === 0) return [];
  const screening = { known: await loadKnownSecrets(repo, settings.copy), allow: settings.allowFiles };
  const leaks = await findLeaks(repo, { base, commit }, screening);
  return leaks.filter((leak) => files.some(({ path }) => isInside(path, leak.path)));
}

/** Carries out gates' jobs, with `run` for the commands. */
export function jobRunner(
  repo: Repo,
  run: (request: CommandRequest, reuse: boolean) => Promise<CommandResult>,
  { confined }: Pick<Executor, "confined">,
): JobRunner {
  return async (job) => {
    if (job.type === "tools") return { tools: { parse: await loadParser(job.paths), paths: job.paths, confined } };
    if (job.type === "read") return { files: { [job.key]: await readFiles(repo, job.commit, job.paths) } };
    const { type: _, key, reuse = false, ...request } = job;
    return { commands: { [key]: await run(request, reuse) } };
  };
}
