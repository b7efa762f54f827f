import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, type Diagnostic } from "@bmad/core";
import type { Story } from "@bmad/documents";
import { type Git, resolveCommit, splitPaths } from "@bmad/git";
import { differences, untouched } from "../differences.js";
import { filesAt, loadPlanFrom } from "../plans.js";
import { findProtected, isWithin, planChanges, planFiles, recordFiles } from "../rules/protected.js";
import type { Site } from "../site.js";
import { type CompleteOptions, refusal } from "./claim.js";

/** Refuses a checkout whose changes touch what a story may not, or hold no work at all. */
export async function judgeChange(site: Site, options: CompleteOptions, story: Story): Promise<Diagnostic[]> {
  const { stored, stream } = options;
  const git = site.git.at(site.root);
  const records = stream ? [stream.evidenceFolder] : recordFiles(stored);
  const base = await baseOf(git, options.base, stream ? records : [...planFiles(stored), ...records]);

  // Stories that were completed since the base, and not yet committed, have rightly changed their status.
  const completed = stored.plan.stories.filter(({ id, status }) => status === "done" && stored.evidence[id]);
  const storyFiles = new Set([story, ...completed].map(({ storyFile }) => storyFile?.path));
  const isOfInterest = (path: string): boolean => !storyFiles.has(path) && !records.some((at) => isWithin(path, at));
  const list = async (...args: string[]): Promise<string[]> => splitPaths(await git.run(args)).filter(isOfInterest);
  const same = new Set((await untouched(site.git, await differences(site.git, base))).map(({ path }) => path));
  const listed = await list("diff", "-z", "--name-only", "--no-renames", "--relative", base);
  const changed = listed.filter((path) => !same.has(site.prefix + path));
  const added = await list("ls-files", "-z", "--others", "--exclude-standard");

  const before = stream ? stored : await loadPlanFrom(await filesAt(site, base), options);
  const excused = new Set(["the sprint file", ...completed.map(({ id }) => `the status of ${id}`)]);
  const touched = [
    ...findProtected(changed, { stored: stream ? undefined : stored, story: story.id }),
    ...planChanges(before.plan, stored.plan).filter((name) => !excused.has(name)),
  ];
  if (touched.length > 0) {
    const message = `The work changes what a story may not: ${touched.slice(0, 10).join(", ")}.`;
    return refusal(
      "protected-change",
      message,
      "Undo that. If the change is the user's own, they can commit it first.",
    );
  }
  if (story.status === "review" || holdsWork([...changed, ...added], stored)) return [];
  return refusal(
    "no-change",
    `Nothing has changed since commit ${base.slice(0, 7)}.`,
    "Build the story first. If its work is in an earlier commit, name the one before that with --base.",
  );
}

function holdsWork(paths: string[], { files }: StoredPlan): boolean {
  // What `init` wrote and the user has not committed is neither a trespass nor the story's work.
  const notWork = new Set([...files, ...findProtected(paths, {}), "CLAUDE.md", "AGENTS.md", "project.yaml"]);
  return paths.some((path) => !notWork.has(path) && !path.endsWith(".gitkeep"));
}

async function baseOf(git: Git, given: string | undefined, planPaths: string[]): Promise<string> {
  const commit = await resolveCommit(git, given ?? "HEAD");
  if (commit === undefined) {
    const message = given === undefined ? "The repository has no commit." : `"${given}" is not a commit.`;
    throw new BmadError("unknown-ref", message, {
      hint: "Commit the plan first, or name a commit with --base.",
      kind: "usage",
    });
  }
  if (given !== undefined) return commit;
  const paths = [...planPaths, "swarm.yaml", ".claude"];
  return (await git.run(["--literal-pathspecs", "rev-list", "-1", commit, "--", ...paths])) || commit;
}
