import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isBmadError } from "@bmad/core";
import { openGit } from "@bmad/git";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { shareOfRuns } from "../../../scripts/share.js";
import * as streams from "../src/index.js";
import { collectGarbage, commit, git, shop, write } from "./fixture.js";

/** A user at work on one project. `made` is what they would miss: the commits of each stream, and the files in them. */
async function startWorking() {
  const { base, root, studio, workspace: first } = await shop();
  const made = new Map<string, { commits: string[]; files: string[] }>();
  let workspace: streams.Workspace = first;
  let here = root;
  let count = 0;
  const fresh = (prefix: string) => `${prefix}${++count}`;
  const gitIn = (folder: string) => openGit(folder, process.env);
  const settle = (project) => {
    here = project.repoPath;
    workspace = { studio, project, git: gitIn(here) };
  };
  const moveFolder = () => renameSync(here, (here = join(base, "code", fresh("moved"))));
  const isActive = async (name: string) => (await streams.getStream(workspace, name)).status === "active";

  const steps = {
    async create(name: string) {
      if (made.has(name)) return;
      write((await streams.createStream(workspace, { name })).stream.folder, { "prd.md": `# ${name}` });
      made.set(name, { commits: [], files: [] });
    },
    async commit(name: string) {
      await steps.create(name);
      const { worktree } = await streams.addWorktree(workspace, name);
      const file = fresh(name);
      commit(worktree, { [file]: file });
      made.get(name).commits.push(git(worktree, "rev-parse", "HEAD"));
      made.get(name).files.push(file);
    },
    async merge(name: string, variant: number) {
      const { branch } = await streams.getStream(workspace, name);
      if (!branch || !(await isActive(name))) return false;
      const before = git(here, "rev-parse", "HEAD^{tree}");
      git(here, "merge", "--no-edit", variant % 2 ? "--squash" : "--no-ff", branch);
      if (git(here, "status", "--porcelain")) git(here, "commit", "--message", "Squash");
      return git(here, "rev-parse", "HEAD^{tree}") !== before;
    },
    async revert(name: string, variant: number) {
      if (await steps.merge(name, variant)) git(here, "revert", "--no-edit", "-m", "1", "HEAD");
    },
    archive: (name: string, variant: number) =>
      streams.archiveStream(workspace, name, {
        outcome: variant < 2 ? "abandoned" : "merged",
        unmerged: (["delete", "keep", "merge", undefined] as const)[variant],
      }),
    restore: (name: string) => streams.restoreStream(workspace, name),
    removeWorktree: (name: string) => streams.removeWorktree(workspace, name),
    gc: async () => collectGarbage(here),
    async move(_name: string, variant: number) {
      moveFolder();
      const repo = gitIn(here);
      settle(
        await (variant % 2
          ? streams.moveProject(studio, repo, workspace.project.name)
          : streams.registerProject(studio, repo)),
      );
    },
    async clone() {
      const [old, clone] = [here, join(base, "code", fresh("clone"))];
      git(base, "clone", "--no-local", "--single-branch", old, clone);
      settle(await streams.moveProject(studio, gitIn(clone), workspace.project.name));
      rmSync(old, { recursive: true });
    },
    async removeAndAdd(_name: string, variant: number) {
      await streams.unregisterProject(workspace);
      if (variant % 2) moveFolder();
      settle(await streams.registerProject(studio, gitIn(here), variant < 2 ? undefined : fresh("name")));
    },
    rename: async () => settle(await studio.projects.rename(workspace.project.name, fresh("name"))),
  };

  /** After a last `git gc`, each stream comes back with its plan, its commits, and its files on its branch. */
  async function checkNothingIsLost() {
    collectGarbage(here);
    for (const [name, { commits, files }] of made) {
      await streams.restoreStream(workspace, name);
      const { folder, worktree } = await streams.addWorktree(workspace, name);
      expect(readFileSync(join(folder, "prd.md"), "utf8")).toBe(`# ${name}`);
      for (const each of commits) expect(git(here, "cat-file", "-t", each)).toBe("commit");
      expect(files.filter((file) => !existsSync(join(worktree, file)))).toEqual([]);
    }
  }
  return { steps, checkNothingIsLost };
}

const KINDS = "create commit merge revert archive archive restore removeWorktree gc move clone removeAndAdd rename";
const step = fc.tuple(fc.constantFrom(...KINDS.split(" ")), fc.constantFrom("a", "a", "b"), fc.nat(3));

/** The project's own refusals, after which nothing may be lost either. */
const REFUSALS = /^(stream-(not-found|archived|left-behind)|unmerged-work|merge-reverted)$/;

it("never loses a commit or a plan, whatever is done to streams and their project", { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 14 }), async (plan) => {
    const { steps, checkNothingIsLost } = await startWorking();
    await steps.commit("a");
    for (const [kind, name, variant] of plan) {
      await steps[kind](name, variant).catch((error: unknown) => {
        if (!isBmadError(error) || !REFUSALS.test(error.code)) throw error;
      });
    }
    await checkNothingIsLost();
  });
  await fc.assert(property, shareOfRuns(16, 4));
});
