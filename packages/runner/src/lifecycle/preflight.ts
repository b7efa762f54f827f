import { stat } from "node:fs/promises";
import { isAbsolute, join, posix } from "node:path";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, ifExists } from "@bmad/core";
import { branchTip, splitPaths, uncommittedPaths } from "@bmad/git";
import type { PlanTask } from "@bmad/planner";
import { detectCommands } from "@bmad/scanner";
import { filesAt, filesIn, loadPlanFrom, type PlanHome } from "../plans.js";
import { isWithin } from "../rules/protected.js";
import type { Runner } from "../run.js";
import type { Site } from "../site.js";
import type { Intent, Settings } from "../state/spec.js";
import type { Watch, Worker } from "../worker/jobs.js";

/** What a project has before it has code. */
const NOT_CODE =
  /(^|\/)\.|\.(md|txt|pdf|png|jpe?g|svg)$|^(swarm\.(yaml|lock)|project\.yaml|licen[cs]e[^/]*|opencode\.jsonc?|(_?bmad|_bmad-output|overrides|docs)\/.*)$/i;

export function filesOf({ plan, layout, proposedDependencies }: StoredPlan): string[] {
  // The project context is left out: `scan` keeps rewriting it, and a run can do without it.
  const documents = Object.values(plan.documents).filter(({ kind }) => kind !== "context");
  return [
    ...documents.flatMap(({ files }) => files),
    ...plan.stories.flatMap(({ storyFile }) => storyFile?.path ?? []),
    ...(plan.sprint ? [plan.sprint.path] : []),
    ...(proposedDependencies ? [layout.dependencies] : []),
  ];
}

/** A run builds from a commit, so it would silently ignore what is only in the checkout. */
export async function refuseUncommittedPlan(site: Site, home: PlanHome, head: string): Promise<void> {
  const committedFiles = await filesAt(site, head);
  const [present, committed, dirty] = await Promise.all([
    loadPlanFrom(filesIn(site.root), home).then(filesOf),
    loadPlanFrom(committedFiles, home).then(filesOf),
    uncommittedPaths(site.git).then((paths) => new Set(paths)),
  ]);
  const known = new Set(committed);
  const unsaved = [...new Set([...present, ...committed])].filter(
    (path) => !known.has(path) || dirty.has(posix.join(site.prefix, path)),
  );
  if (unsaved.length === 0) return;
  throw new BmadError(
    "uncommitted-plan",
    `The plan has changes that are not committed: ${unsaved.slice(0, 10).join(", ")}.`,
    {
      hint: "Commit them, since a run builds from the last commit. If git ignores them, add them with `git add --force`.",
    },
  );
}

export async function refuseMissingCopies({ root }: Site, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const isInside = !isAbsolute(path) && !posix.normalize(path).startsWith("..");
    if (isInside && (await ifExists(stat(join(root, path))))) continue;
    throw new BmadError("nothing-to-copy", `run.copy names ${path}, which is not in the project.`, {
      hint: "Create it, or take it out of `run.copy` in swarm.yaml.",
      kind: "usage",
    });
  }
}

/** The agent starts in a worktree, which has only what is committed or copied. */
export async function refuseUncommittedProgram({ git, prefix }: Site, { program = [], copy }: Settings): Promise<void> {
  const needed = program.filter((path) => !copy.some((copied) => isWithin(path, posix.normalize(copied))));
  const dirty = new Set(needed.length > 0 ? await uncommittedPaths(git) : []);
  const unsaved = needed.find((path) => dirty.has(posix.join(prefix, path)));
  if (unsaved === undefined) return;
  throw new BmadError(
    "uncommitted-program",
    `run.command names ${unsaved}, which has changes that are not committed.`,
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
  const needsRequest = tasks.some(({ kind }) => kind === "fix") || Object.keys(plan.documents).length === 0;
  if (entry === undefined || request !== undefined || !needsRequest) return;
  throw new BmadError("request-missing", `--entry ${entry} has nothing to start from.`, {
    hint: `Say what you want, as in \`bmad-swarm run "…" --entry ${entry}\`.`,
    kind: "usage",
  });
}

export async function refuseBranchInTheWay({ git }: Site): Promise<void> {
  if ((await branchTip(git, "swarm")) === undefined) return;
  throw new BmadError("branch-in-the-way", "Git cannot make a run's branch, swarm/<id>, beside a branch named swarm.", {
    hint: "Rename that one, as with `git branch -m swarm swarm-work`.",
    kind: "conflict",
  });
}

/** The last commit has no code, so a run would found a second project beside the one in the checkout. */
async function refuseUncommittedProject({ root }: Site): Promise<void> {
  const { setup, test } = await detectCommands(filesIn(root).fs, root);
  if (setup === undefined && test === undefined) return;
  throw new BmadError("uncommitted-code", "The project's code is not committed.", {
    hint: "Commit it, since a run builds from the last commit.",
  });
}

export interface Baseline {
  /** With the commands that were detected, where none were set. */
  settings: Settings;
  greenfield: boolean;
}

/** Settles the commands, and proves that they pass before any agent is paid to keep them passing. */
export async function establishBaseline(
  { site, onNotice }: Runner,
  worker: Worker,
  watch: Watch,
  given: Settings,
  start: { commit: string; stored: StoredPlan; isStream: boolean },
): Promise<Baseline> {
  const { commit, stored } = start;
  const { fs, root } = await filesAt(site, commit);
  const detected = given.requireTests && given.test === undefined ? await detectCommands(fs, root) : {};
  const settings = { ...given, setup: given.setup ?? detected.setup, test: given.test ?? detected.test };
  const { setup, test } = settings;
  if (test === undefined && !settings.requireTests) return { settings, greenfield: false };

  if (test !== undefined) onNotice?.(`Checking that \`${test}\` passes before anything is changed.`);
  const job = {
    workspace: "baseline",
    commit,
    commands: { setup, test },
    log: { task: "baseline", attempt: 1, step: "test" },
  } as const;
  const failure = test === undefined ? undefined : await worker.runTests(job, watch);
  if (watch.signal.aborted) {
    throw new BmadError("cancelled", "The run was cancelled before it began.", { hint: "Nothing was changed." });
  }
  if (test !== undefined && !failure) return { settings, greenfield: false };
  if (!(await hasCode(site, commit, stored))) {
    if (!start.isStream) await refuseUncommittedProject(site);
    return { settings: given, greenfield: true };
  }
  if (!failure) {
    throw new BmadError("no-test-command", "Tests are required, but there is no test command.", {
      hint: "Set `run.test` in swarm.yaml, or set `methodology.quality.require_tests` to false.",
      kind: "usage",
    });
  }
  throw new BmadError(
    "baseline-failed",
    `Commit ${commit.slice(0, 7)} fails before any change. ${failure.reason}\n${failure.output.trimEnd()}`,
    {
      hint: "Fix and commit that first. If it fails only in a fresh checkout, set `run.setup` or `run.copy` in swarm.yaml.",
    },
  );
}

async function hasCode({ git, root }: Site, commit: string, { files, layout }: StoredPlan): Promise<boolean> {
  const paths = splitPaths(await git.at(root).run(["ls-tree", "-r", "-z", "--name-only", commit]));
  const artifacts = new Set(files);
  const isArtifact = (path: string): boolean => artifacts.has(path) || isWithin(path, layout.approvals);
  return paths.some((path) => !NOT_CODE.test(path) && !isArtifact(path));
}
