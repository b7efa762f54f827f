import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { runCli, startCli } from "../support/cli.js";
import { startModel } from "../support/model.js";
import { createSandbox } from "../support/sandbox.js";
import { answer, write } from "../support/steps.js";
import {
  createCoordinator,
  freePort,
  isAlive,
  isListening,
  type Server,
  spawnWorker,
  startServer,
  startWorker,
  until,
} from "./cluster.js";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

/** Notes each call. A developer waits for as long as its story is held. */
const agentScript = (desk: string) => `
note() { echo "$1 $BMAD_AGENT $BMAD_STORY $$ $HOME" >>${desk}/calls; }
note start
echo "at work on $BMAD_STORY"
if [ "$BMAD_AGENT" = reviewer ]; then
  echo '{"verdict":"approve","findings":[]}' >"$BMAD_RESULT"
else
  echo "Part $BMAD_STORY is built." >"part-$BMAD_STORY.txt"
  while [ -e "${desk}/hold-$BMAD_STORY" ]; do sleep 0.1; done
fi
note end
`;

const epicsOf = (stories: Record<string, string>) =>
  `# Epics\n\n## Epic 1: Shop\n\n${Object.entries(stories)
    .map(
      ([id, needs]) =>
        `### Story ${id}: Part ${id}\n\n**Acceptance Criteria:**\n\n1. It is there.\n\n**Prerequisites:** ${needs}\n`,
    )
    .join("\n")}`;

/** `stories` maps each id to its prerequisites. */
function createProject(stories: Record<string, string>, run: object = {}, temporal = server.address) {
  const box = createCoordinator();
  const script = join(box.root, "agent.sh");
  const settings = {
    methodology: { autonomy: "auto", phases: { delivery: { enabled: false } } },
    run: {
      runtime: "command",
      command: ["sh", script],
      test: "true",
      workers: { temporal, repository: box.repository },
      ...run,
    },
  };
  box.write({
    [script]: agentScript(box.root),
    "code.txt": "code\n",
    [join(box.home, ".bmad/swarm.yaml")]: JSON.stringify(settings),
  });
  if (Object.keys(stories).length > 0) box.write({ "docs/epics.md": epicsOf(stories) });
  box.commit();
  const file = join(box.root, "calls");
  const calls = (event: string) =>
    (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [])
      .map((line) => line.split(" "))
      .flatMap(([seen, role, story, pid, home]) => (seen === event ? { role, story, pid: Number(pid), home } : []));
  return {
    ...box,
    calls,
    flags: ["--temporal", temporal, "--repository", box.repository],
    hold: (story: string) => writeFileSync(join(box.root, `hold-${story}`), ""),
    letGo: (story: string) => rmSync(join(box.root, `hold-${story}`)),
    begun: (story: string) => until(() => calls("start").find((call) => call.story === story)),
    ended: (story: string) => until(() => calls("end").find((call) => call.story === story)),
    /** Each commit's subject and files, and the code at the end. */
    historyOf: (branch: string) => ({
      commits: box.git("log", "--format=%s", "--name-status", `main..${branch}`),
      code: box
        .git("ls-tree", branch)
        .split("\n")
        .filter((line) => line.includes(" blob ")),
    }),
  };
}

function follow(cli: ReturnType<typeof startCli>) {
  let said = "";
  cli.child.stderr.on("data", (text: string) => (said += text));
  return { ...cli, says: (text: string) => until(() => said.includes(text)) };
}

it("outlives a killed worker, coordinator and server, and calls no finished agent again", async () => {
  const stories = { "1.1": "None", "1.2": "Story 1.1", "1.3": "Story 1.2", "1.4": "Story 1.3" };
  const undisturbed = createProject(stories, { workers: undefined });
  const expected = undisturbed.historyOf((await runCli(undisturbed, "run", "--json")).json().branch);

  const project = createProject(stories);
  const workers = await Promise.all([startWorker(project.flags), startWorker(project.flags)]);
  for (const story of Object.keys(stories)) project.hold(story);
  const first = startCli(project, ["run", "--json"]);

  // The worker dies, its agent is ended, and the other worker builds the story.
  const lost = await project.begun("1.1");
  const victim = workers.find(({ box }) => box.home === lost.home);
  await victim.kill();
  await until(() => !isAlive(lost.pid));
  project.letGo("1.1");
  expect((await project.ended("1.1")).home).not.toBe(lost.home);
  await startWorker(project.flags, victim.box);

  // The coordinator dies, and an agent finishes while there is none.
  await project.begun("1.2");
  first.child.kill("SIGKILL");
  await first.finished;
  project.letGo("1.2");
  await project.ended("1.2");
  const second = startCli(project, ["resume", "--json"]);

  // It dies again, and the next one joins an agent that is still at work.
  await project.begun("1.3");
  second.child.kill("SIGKILL");
  await second.finished;
  const third = follow(startCli(project, ["resume", "--json"]));
  await third.says("1.3");
  await until(async () => (await runCli(project, "logs", "story-1.3")).stdout.includes("at work on 1.3"));
  project.letGo("1.3");

  // The server dies, and an agent finishes while there is none.
  await project.begun("1.4");
  await server.kill();
  project.letGo("1.4");
  await project.ended("1.4");
  await third.says("does not answer");
  await server.start();

  const { exitCode, json, stderr } = await third.finished;
  expect(exitCode, stderr).toBe(0);
  expect(project.historyOf(json().branch)).toEqual(expected);
  const named = (event: string) => project.calls(event).map(({ role, story }) => `${role} ${story}`);
  const once = Object.keys(stories).flatMap((story) => [`developer ${story}`, `reviewer ${story}`]);
  expect(named("end")).toEqual(once);
  expect(named("start")).toEqual(["developer 1.1", ...once]);
  expect([project.sharedRefs(), project.git("for-each-ref", "refs/swarm")]).toEqual(["", ""]);
}, 300_000);

it("says when no worker fits, lets a worker drain, and ends a killed run's agent on cancel", async () => {
  const project = createProject({ "1.1": "None", "1.2": "Story 1.1" }, { copy: [".env"], test: "grep -q theirs .env" });
  const workersCheck = async () =>
    (await runCli(project, "doctor", "--json")).json().checks.find(({ name }) => name === "workers");
  project.write({ ".env": "ours\n", ".git/info/exclude": ".env\n" });
  const machine = (name: string) => {
    const box = createSandbox();
    box.write({ ".env": `theirs-${name}-5f1c9a7e\n` });
    return box;
  };
  project.hold("1.1");
  project.hold("1.2");
  expect(await workersCheck()).toMatchObject({ status: "warning", summary: "none" });

  const run = follow(startCli(project, ["run", "--json"]));
  await run.says("No worker answers");
  const unfit = await startWorker([...project.flags, "--runtime", "acp"], machine("a"));
  await run.says("No worker has the command runtime");
  const draining = await startWorker([...project.flags, "--slots", "3"], machine("b"));
  expect((await project.begun("1.1")).home).toBe(draining.box.home);
  expect((await workersCheck()).summary).toMatch(new RegExp(`:${draining.child.pid} \\(3 slots: acp, command\\)`));

  draining.child.kill("SIGTERM");
  await until(() => draining.said().includes("Finishing"));
  project.letGo("1.1");
  expect(await draining.exited).toBe(0);
  expect(project.calls("start")).toHaveLength(1);

  await startWorker(project.flags, draining.box);
  const { pid } = await project.begun("1.2");
  run.child.kill("SIGKILL");
  await run.finished;
  // No copied file is in the shared repository.
  const objects = project.git("-C", project.repository, "cat-file", "--batch-all-objects", "--batch");
  expect(objects).toContain("Part 1.1 is built.");
  expect(objects).not.toContain("5f1c9a7e");

  const { id, status } = (await runCli(project, "cancel", "--json")).json();
  expect([status, isAlive(pid), project.sharedRefs()]).toEqual(["cancelled", false, ""]);
  expect(project.git("show", `swarm/${id}-story-1.2:part-1.2.txt`)).toBe("Part 1.2 is built.");
  expect(project.calls("start").filter(({ home }) => home === unfit.box.home)).toEqual([]);
});

it("builds a stream's story on the server and worker that --dev starts, and then ends both", async () => {
  const port = await freePort();
  const project = createProject({}, {}, `127.0.0.1:${port}`);
  const missing = spawnWorker(["--dev", ...project.flags]);
  expect([await missing.exited, missing.said()]).toEqual([1, expect.stringContaining("brew install temporal")]);
  expect((await runCli(project, "doctor", "--json")).json().diagnostics).toContainEqual(
    expect.objectContaining({ code: "temporal-unreachable" }),
  );

  const worker = await startWorker(["--dev", ...project.flags], createSandbox({ programs: ["temporal"] }));
  expect(worker.said()).toContain(`workers: {temporal: "127.0.0.1:${port}"`);
  await runCli(project, "stream", "create", "shop", "--no-worktree");
  project.write({ [join(project.home, ".bmad-studio/projects/project-shop/epics.md")]: epicsOf({ "1.1": "None" }) });

  const { exitCode, json, stderr } = await runCli(project, "run", "--stream", "shop", "--json");
  expect(exitCode, stderr).toBe(0);
  expect(project.git("show", `${json().branch}:part-1.1.txt`)).toBe("Part 1.1 is built.");

  worker.child.kill("SIGINT");
  expect(await worker.exited).toBe(0);
  await until(async () => !(await isListening(port)));
});

it("uses a worker's own Claude Code and key, in the sandbox, from a machine that has neither", async () => {
  const model = await startModel(({ prompt }) =>
    prompt.includes("Part is built.")
      ? [answer({ verdict: "approve", findings: [] })]
      : [write("part.txt", "Part is built.\n")],
  );
  const machine = createSandbox({ agents: ["claude"], model, env: { TEMPORAL_GRPC_META_TEAM: "shop" } });
  const diary = join(machine.home, "diary");
  machine.write({ [diary]: "Private\n" });
  const run = { runtime: undefined, command: undefined, sandbox: { env: ["TEMPORAL_GRPC_META_TEAM"] } };
  const project = createProject(
    { "1.1": "None" },
    { ...run, test: `test ! -e ${diary} -a -z "$TEMPORAL_GRPC_META_TEAM"` },
  );
  await startWorker(project.flags, machine);

  const { exitCode, json, stderr } = await runCli(project, "run", "--json");
  expect(exitCode, stderr).toBe(0);
  expect(project.git("show", `${json().branch}:part.txt`)).toBe("Part is built.");
  expect(json().costUsd).toBeGreaterThan(0);
});

it.runIf(process.env.E2E_BIN)("the packed CLI holds nothing of Temporal, and says what to install", async () => {
  const project = createProject({ "1.1": "None" });
  delete project.env.NODE_PATH;
  const { exitCode, json } = await runCli(project, "run", "--json");
  expect([exitCode, json().error.hint]).toEqual([2, expect.stringContaining("npm install -g @bmad/worker")]);
});
