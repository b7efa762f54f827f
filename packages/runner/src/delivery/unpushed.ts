// A push of the run's branch publishes all that is under it, the user's own unpushed commits included.
import { abridge, BmadError, plainLine } from "@bmad/core";
import { branchTip, mergeBase, type PushTarget } from "@bmad/git";
import type { Run } from "../driver/run.js";
import { headOf, lastTaken, type RunBase } from "../history/waiting.js";
import type { Repo } from "../repo.js";
import type { Runner } from "../runner.js";

export interface Publishing {
  /** The run's branch, if it has one yet. */
  branch?: string | undefined;
  /** The run will take in the user's newest commits. */
  takesHead: boolean;
  /** The user has agreed beforehand. */
  includeUnpushed?: boolean | undefined;
}

interface Commit {
  id: string;
  subject: string;
}

const MAX_COMMITS = 10;

/** Gives the ids of the user's commits that would be pushed along. Throws unless the user agrees to that. */
export async function askAboutUnpushed(
  { repo, confirm }: Runner,
  from: RunBase,
  target: PushTarget,
  { branch, takesHead, includeUnpushed }: Publishing,
): Promise<string[]> {
  const tips = [branch && (await branchTip(repo.git, branch)), takesHead && (await headOf(repo, from))];
  const commits = await unpushedUnder(
    repo,
    from,
    target,
    tips.filter((tip) => typeof tip === "string"),
  );
  if (commits.length === 0) return [];
  const refusal = unpushedError(from, target, commits);
  if (!includeUnpushed && !(await confirm?.(refusal.message, "Push them along?"))) throw refusal;
  return commits.map(({ id }) => id);
}

/** The last look before a push, since the run may have taken in more of the user's commits than it began with. */
export async function refuseUnpushed({ repo, spec, state }: Run, target: PushTarget, allowed: string[]): Promise<void> {
  const commits = (await unpushedUnder(repo, spec, target, [state.tip])).filter(({ id }) => !allowed.includes(id));
  if (commits.length > 0) throw unpushedError(spec, target, commits);
}

/** Those commits under `tips` that the user's branch has or once had, and no branch of the remote has. */
async function unpushedUnder(repo: Repo, from: RunBase, { remote }: PushTarget, tips: string[]): Promise<Commit[]> {
  const head = await headOf(repo, from);
  const forks = await Promise.all(
    tips.flatMap((tip) => (head ? [mergeBase(repo.git, head, tip), lastTaken(repo, from, tip)] : [])),
  );
  const theirs = forks.filter((fork) => fork !== undefined);
  if (theirs.length === 0) return [];
  const args = ["rev-list", "--no-commit-header", "--format=%H %s", ...theirs, "--not", `--remotes=${remote}`, "--"];
  const lines = (await repo.git.run(args)).split("\n").filter(Boolean);
  return lines.map((line) => ({ id: line.slice(0, line.indexOf(" ")), subject: line.slice(line.indexOf(" ") + 1) }));
}

function unpushedError({ base }: RunBase, { remote }: PushTarget, commits: Commit[]): BmadError {
  const intro = `The work is built on commits of ${base} that ${remote} lacks, and a pull request would publish them:`;
  const lines = commits.map(({ id, subject }) => `${id.slice(0, 7)} ${plainLine(subject, 100)}`);
  return new BmadError("unpushed-commits", [intro, ...abridge(lines, MAX_COMMITS)].join("\n  "), {
    hint: `Push ${base} first, or run from a branch without them. To push them along, add --include-unpushed to --pr.`,
    kind: "conflict",
  });
}
