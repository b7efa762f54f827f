import { stat } from "node:fs/promises";
import { join, posix } from "node:path";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, ifExists, isInside } from "@bmad/core";
import { branchTip, uncommittedPaths } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { kindOf } from "../engine/kinds.js";
import type { Intent, Settings } from "../engine/spec.js";
import { isWithin } from "../gates/protection.js";
import { filesAt, filesIn, loadPlanFrom, type PlanHome } from "../plan/load.js";
import type { Repo } from "../repo.js";

export function filesOf({ plan, layout, proposedDependencies }: StoredPlan): string[] {
  // The project context is left out: `scan` keeps rewriting it, and a run can do without it.
  const documents = Object.values(plan.documents).filter(({ kind }) => kind !== "context");
  return [
    ...documents.flatMap(({ files }) => files),
    ...plan.stories.flatMap(({ storyFile }) => storyFile?.path ?? []),
    ...plan.stories.flatMap(({ ticket }) => (ticket && !ticket.newPlan ? ticket.planPath : [])),
    ...(plan.sprint ? [plan.sprint.path] : []),
    ...(proposedDependencies ? [layout.dependencies] : []),
  ];
}

async function uncommittedPlanFiles(repo: Repo, home: PlanHome, head: string): Promise<string[]> {
  const committedFiles = await filesAt(repo, head);
  const [present, committed, dirty] = await Promise.all([
    loadPlanFrom(filesIn(repo.root), home).then(filesOf),
    loadPlanFrom(committedFiles, home).then(filesOf),
    uncommittedPaths(repo.git).then((paths) => new Set(paths)),
  ]);
  const known = new Set(committed);
  return [...new Set([...present, ...committed])].filter(
    (path) => !known.has(path) || dirty.has(posix.join(repo.prefix, path)),
  );
}

/** `head` is the commit that the plan and the agents' programs must be in. A stream has its own, and gives none. */
export async function refuseUnfitCheckout(repo: Repo, settings: Settings, head: string | undefined): Promise<void> {
  if (head !== undefined) {
    await refuseUncommittedPlan(repo, { settings }, head);
    await refuseUncommittedProgram(repo, settings);
  }
  await refuseBranchInTheWay(repo);
  await refuseMissingCopies(repo, settings.copy);
}

/** A run builds from a commit, so it would silently ignore what is only in the checkout. */
async function refuseUncommittedPlan(repo: Repo, home: PlanHome, head: string): Promise<void> {
  const unsaved = await uncommittedPlanFiles(repo, home, head);
  if (unsaved.length === 0) return;
  throw new BmadError(
    "uncommitted-plan",
    `The plan has changes that are not committed: ${unsaved.slice(0, 10).join(", ")}.`,
    {
      hint: "Commit them, since a run builds from the last commit. If git ignores them, add them with `git add --force`.",
    },
  );
}

async function refuseMissingCopies({ root }: Repo, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    if (isInside(posix.normalize(path), ".") && (await ifExists(stat(join(root, path))))) continue;
    throw new BmadError("nothing-to-copy", `run.copy names ${path}, which is not in the project.`, {
      hint: "Create it, or take it out of `run.copy` in swarm.yaml.",
      kind: "usage",
    });
  }
}

/** The agent starts in a worktree, which has only what is committed or copied. */
async function refuseUncommittedProgram({ git, prefix }: Repo, { program = [], copy }: Settings): Promise<void> {
  const needed = program.filter((path) => !copy.some((copied) => isWithin(path, posix.normalize(copied))));
  const dirty = new Set(needed.length > 0 ? await uncommittedPaths(git) : []);
  const unsaved = needed.find((path) => dirty.has(posix.join(prefix, path)));
  if (unsaved === undefined) return;
  throw new BmadError(
    "uncommitted-program",
    `An agent's command names ${unsaved}, which has changes that are not committed.`,
    {
      hint: "Commit it, since agents start in a checkout of the last commit. Or name it by its absolute path.",
    },
  );
}

/** An agent that is not told what is wanted is still paid, and makes something up. */
export function refuseEmptyRequest({ request, entry }: Intent, tasks: readonly PlanTask[], { plan }: StoredPlan): void {
  if (plan.stories.some(({ id }) => id === request)) {
    throw new BmadError("request-is-story", `${request} is a story, and not a request.`, {
      hint: `To build it, use \`bmad-swarm run --story ${request}\`.`,
      kind: "usage",
    });
  }
  const needsRequest =
    tasks.some((task) => kindOf(task).builds === "request") || Object.keys(plan.documents).length === 0;
  if (entry === undefined || request !== undefined || !needsRequest) return;
  throw new BmadError("request-missing", `--entry ${entry} has nothing to start from.`, {
    hint: `Say what you want, as in \`bmad-swarm run "…" --entry ${entry}\`.`,
    kind: "usage",
  });
}

async function refuseBranchInTheWay({ git }: Repo): Promise<void> {
  if ((await branchTip(git, "swarm")) === undefined) return;
  throw new BmadError("branch-in-the-way", "Git cannot make a run's branch, swarm/<id>, beside a branch named swarm.", {
    hint: "Rename that one, as with `git branch -m swarm swarm-work`.",
    kind: "conflict",
  });
}
