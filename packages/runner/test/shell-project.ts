import { readFileSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { loadPlan } from "@bmad/artifact-store";
import { templateTasks } from "@bmad/method";
import { parseTemplate } from "@bmad/planner";
import { createRuntime } from "@bmad/runtimes";
import {
  cancelRun,
  completeTask,
  discardRun,
  findTask,
  inspectRuns,
  loadOverview,
  openRepo,
  reportRun,
  resumeRun,
  startRun,
  tellRuns,
} from "../src/index.js";
import { repository, SETTINGS } from "./project.js";
import { shellAgent, shopFiles } from "./shop.js";

const playbook = { template: parseTemplate(templateTasks("full-lifecycle")), guides: {} };
const EVERYTHING = { epics: [], stories: [], inOrder: false };
const WITH_REVIEW = {
  ...SETTINGS,
  parallel: 2,
  test: "sh test.sh",
  requireReview: true,
  disabledPhases: ["delivery"],
  team: ["strategist", "architect", "story-engineer", "developer", "reviewer", "qa"],
};

/** The shop in a real repository, with the whole team. `agent` is shell lines that come before the honest agent's. */
export function project({ stories = { 1.1: [] }, agent = "", settings: own = {}, files = {} } = {}) {
  const repo = repository();
  const { base, root } = repo;
  repo.commit({ ...shopFiles(stories), "swarm.yaml": "", ...files });
  const { command, ...shell } = shellAgent(base, agent);
  const settings = { ...WITH_REVIEW, ...own };
  const gitSettings = Object.entries(process.env).filter(([name]) => name.startsWith("GIT_"));
  const env = { ...Object.fromEntries(gitSettings), PATH: process.env.PATH, HOME: join(base, "home") };
  const now = () => new Date();
  const runtime = createRuntime({ name: "command", command, env, now });
  const crew = { member: async () => ({ prompt: "", runtime }), permissions: () => [] };
  const open = () => openRepo({ root, env, now, scratch: join(base, "scratch") });
  const runner = async (controls) => ({ repo: await open(), crew, playbook, ...controls });
  const plan = () => loadPlan(fs, root, {});
  return {
    ...repo,
    ...shell,
    plan,
    /** Changes the settings of later commands. */
    configure: (more) => Object.assign(settings, more),
    read: (path) => readFileSync(join(root, path), "utf8"),
    run: async ({ merge = false, ...asked } = {}, controls = {}) =>
      startRun(await runner(controls), { intent: { ...EVERYTHING, ...asked }, settings, merge }),
    resume: async (options = {}) => resumeRun(await runner(), { merge: false, retry: false, settings, ...options }),
    tell: async (text, story) => tellRuns(await open(), { text, story, stored: await plan(), copy: settings.copy }),
    cancel: async (options = {}) => cancelRun(await runner(), options),
    runs: async () => inspectRuns(await open()),
    report: async () => (await reportRun(await open(), {})).markdown,
    discard: async () => discardRun(await runner(), {}),
    /** By section: its lines. */
    async overview() {
      const { overview } = await loadOverview(await open(), { stored: await plan() });
      const lineOf = ({ text, command, details = [] }) => [text, command, ...details].filter(Boolean).join(" | ");
      return Object.fromEntries(overview.map(({ id, items }) => [id, items.map(lineOf)]));
    },
    async complete({ task: name, dryRun = false, ...options }) {
      const stored = await plan();
      const { task } = findTask(name, { intent: EVERYTHING, settings, greenfield: false }, stored, playbook);
      return completeTask(await open(), { ...options, task, stored, settings, dryRun, stamp: "today" });
    },
  };
}
