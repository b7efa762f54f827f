// The reference app, with its real dependencies, PostgreSQL and default settings. A script plays back its six stories.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { watchDisk } from "./support/disk.mjs";
import { observeRun, percentile } from "./support/measure.mjs";
import { registryVariables, sandbox, writeFiles } from "./support/sandbox.mjs";
import { ratioRow, row } from "./support/table.mjs";

const APP = fileURLToPath(new URL("../e2e/reference-app", import.meta.url));

const SUITES = 2;
const isAgent = ({ command }) => command.includes("agent.mjs");
const isStory = ({ kind }) => kind === "story";
const isInstall = ({ command }) => command.includes("npm ci");
const msOf = ({ startMs, endMs }) => endMs - startMs;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export async function measure() {
  const { box, root } = referenceApp();
  const disk = watchDisk(box);
  const first = await observeRun(box, root, { meanwhile: disk.sample });
  assert.ok(first.run.stories.length === 6 && first.run.stories.every(({ proof }) => proof === "proven"));
  const opening = first.processes.slice(0, first.processes.findIndex(isAgent));
  const suites = opening.filter(({ command }) => command.includes("BMAD_JUNIT") && !isInstall({ command }));
  box.cli(root, "discard");
  // A run for each story, so that none waits for another or shares the cores with it.
  const alone = [];
  for (const { id } of first.run.stories) {
    alone.push(await observeRun(box, root, { flags: ["--story", id, "--merge"] }));
  }
  const [second] = alone;
  const checks = opening.filter(({ command }) => command.includes("npm run") && !command.includes("BMAD_JUNIT"));
  const suiteMs = sum([...suites, ...checks].map(msOf));
  const storyMs = percentile(alone.map(storyOutsideAgents), 0.5);
  const installsOf = ({ processes }) => processes.filter(isInstall).length;
  const { megabytes, checkouts } = disk.peak;
  return [
    row("Installs, for six stories, three at once", installsOf(first), "", { atMost: 1 }),
    row("In later runs", sum(alone.map(installsOf)), "", { atMost: 0 }),
    row("Before the first agent: installs", opening.filter(isInstall).length, "", { atMost: 1 }),
    row("Before the first agent: runs of each suite", suites.length / SUITES, "", { atMost: 1 }),
    row("Until the first agent, on a commit that was checked", second.processes.find(isAgent).startMs / 1000, "s", {
      atMost: 2,
    }),
    row("From the verdict to the exit", (first.exitedAt - Date.parse(first.run.endedAt)) / 1000, "s", { atMost: 2 }),
    ratioRow("A story outside its agents, against the suites and checks", storyMs, suiteMs, 2),
    row("Disk, at its peak", megabytes, "MB", { detail: `${checkouts} checkouts` }),
    row("Our own process: CPU time for each story", first.ownCpuMs / 6000, "s"),
  ];
}

/** The time of a run's one story from start to end, less that of the agents that started in between. */
function storyOutsideAgents({ run, processes, timeOrigin }) {
  const { startedAt, endedAt } = run.tasks.find(isStory);
  const [startMs, endMs] = [startedAt, endedAt].map((time) => Date.parse(time) - timeOrigin);
  const agents = processes.filter((each) => isAgent(each) && each.startMs >= startMs && each.startMs < endMs);
  return endMs - startMs - sum(agents.map(msOf));
}

function referenceApp() {
  const box = sandbox({ confined: true });
  Object.assign(box.env, registryVariables());
  const [root, agent] = [box.project(), box.project()];
  cpSync(join(APP, "project"), root, { recursive: true });
  for (const name of ["stories", "agent.mjs"]) cpSync(join(APP, name), join(agent, name), { recursive: true });
  const settings = {
    methodology: { phases: { delivery: { enabled: false } } },
    run: { runtime: "command", command: ["node", join(agent, "agent.mjs")], sandbox: { read: [agent] } },
  };
  writeFiles(box.home, { ".bmad/swarm.yaml": JSON.stringify(settings) });
  box.commit(root);
  box.cli(root, "init", "--yes");
  box.commit(root);
  return { box, root };
}
