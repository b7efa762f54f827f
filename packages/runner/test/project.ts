import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseTemplate } from "@bmad/planner";
import { noUsage } from "@bmad/runtimes";
import { onTestFinished } from "vitest";
import { discardRun, inspectRuns, openRepo, reportRun, resumeRun, startRun } from "../src/index.js";

const STORIES = { id: "stories", title: "", kind: "stories", agent: "developer", phase: "implementation" };
const FIX = { ...STORIES, id: "fix", kind: "fix", entries: ["bug"] };
const QA = { id: "qa", title: "", kind: "qa", agent: "qa", phase: "delivery", blockedBy: ["stories"] };
const playbook = {
  template: parseTemplate([FIX, ...[STORIES, QA].map((task) => ({ ...task, entries: ["stories"] }))]),
  guides: {},
};

export const SETTINGS = {
  parallel: 3,
  maxAttempts: 2,
  timeoutMs: 60_000,
  test: "true",
  copy: [],
  requireTests: true,
  requireReview: false,
  autonomy: "auto",
  disabledPhases: [],
  team: ["developer"],
  plan: {},
  gates: {},
};

/** An empty repository that lasts for one test, in a folder `base` that has room for more. */
export function repository() {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "runner-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));
  const root = join(base, "project");
  mkdirSync(root);
  const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trimEnd();
  git("init", "--initial-branch=main");
  const write = (files) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
  };
  const commit = (files = {}) => {
    write(files);
    git("add", "--all");
    git("commit", "--allow-empty", "--message=By hand");
  };
  return { base, root, git, write, commit, filesOn: (ref) => git("ls-tree", "-r", "--name-only", ref).split("\n") };
}

/**
 * A real repository whose agent is a function in this process. `stories` maps each id to its prerequisites. `agent`
 * may return a result of its own; otherwise the story is built, as a file with the story's name. `settings`
 * replace the usual ones.
 */
export async function project(stories, agent = async () => {}, settings = {}) {
  const { base, root, git, commit, filesOn } = repository();
  const written = Object.entries(stories).map(([id, needs]) => {
    const prerequisites = needs.map((each) => `Story ${each}`).join(", ") || "None";
    return `### Story ${id}: Part ${id}\n\n**Prerequisites:** ${prerequisites}\n`;
  });
  commit({ "docs/epics.md": `# Epics\n\n## Epic 1: Shop\n\n${written.join("\n")}` });

  const calls = [];
  const openSession = async ({ cwd, variables }) => ({
    async send(brief) {
      const story = variables.BMAD_STORY ?? variables.BMAD_TASK;
      const { BMAD_AGENT: role, BMAD_OUTPUT: output } = variables;
      calls.push(`${role}:${story}`);
      const result = await agent({ story, role, output, cwd, brief, attempt: Number(variables.BMAD_ATTEMPT) });
      if (!result) writeFileSync(output ?? join(cwd, story), "It is all there, and it works.\n");
      return { outcome: "finished", message: "", usage: noUsage, ...result };
    },
    async close() {},
  });
  const crew = { member: async () => ({ prompt: "", runtime: { openSession } }), permissions: () => [] };
  const repoAt = (folder, env, now = () => new Date()) =>
    openRepo({ root: folder, env: { ...process.env, ...env }, now, scratch: join(base, "scratch") });
  const repo = await repoAt(root);
  const intent = { epics: [], stories: [], inOrder: false };
  return {
    base,
    root,
    git,
    commit,
    calls,
    filesOn,
    report: async () => (await reportRun(repo, {})).markdown,
    runs: () => inspectRuns(repo),
    discard: () => discardRun({ repo, crew, playbook }, {}),
    run: async ({ merge = false, asked, env, now, root: folder = root, ...controls } = {}) =>
      startRun(
        { repo: await repoAt(folder, env, now), crew, playbook, ...controls },
        { intent: { ...intent, ...asked }, settings: { ...SETTINGS, ...settings }, merge },
      ),
    resume: ({ merge = false, retry = false, ...controls } = {}) =>
      resumeRun({ repo, crew, playbook, ...controls }, { retry, merge }),
  };
}
