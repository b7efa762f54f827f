import { execFileSync, spawnSync } from "node:child_process";
import { realpathSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { runCli, serve, startCli } from "../support/cli.js";
import { startModel } from "../support/model.js";
import { createSandbox } from "../support/sandbox.js";
import { answer, write } from "../support/steps.js";
import {
  freePort,
  isAlive,
  isListening,
  type Server,
  spawnWorker,
  startServer,
  startWorker,
  until,
} from "./cluster.js";
import { startGate } from "./gate.js";
import { createProject, epicsOf, follow } from "./project.js";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

it("says when no worker fits, lets a worker drain, and ends a killed run's agent on cancel", async () => {
  const project = createProject(
    server.address,
    { "1.1": "None", "1.2": "Story 1.1" },
    { copy: [".env"], test: "grep -q theirs .env" },
  );
  const workersCheck = async () =>
    (await runCli(project, "doctor", "--quick", "--json")).json().checks.find(({ name }) => name === "workers");
  project.write({ ".env": "ours\n", ".git/info/exclude": ".env\n" });
  const machine = (name: string) => {
    const box = createSandbox();
    box.write({ ".env": `API_TOKEN=theirs-${name}-5f1c9a7e\n` });
    return box;
  };
  project.hold("1.1");
  project.hold("1.2");
  const stranger = await startWorker(["--temporal", server.address, "--repository", "."], machine("c"));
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
  // The agents have printed a copied file, and its key has gone through neither git nor Temporal.
  for (const carried of [project.sharedObjects(), server.stored()]) {
    expect([carried.includes("API_TOKEN="), carried.includes("5f1c9a7e")]).toEqual([true, false]);
  }

  const { id, status } = (await runCli(project, "cancel", "--json")).json();
  expect([status, isAlive(pid), project.sharedRefs()]).toEqual(["cancelled", false, ""]);
  expect(project.git("show", `swarm/${id}-story-1.2:part-1.2.txt`)).toBe("Part 1.2 is built.");
  expect(project.calls("start").filter(({ home }) => home === unfit.box.home)).toEqual([]);
  expect(stranger.said()).not.toMatch(/^(baseline|story-)/m);
});

it("works through TLS with a key, hands a job on at a second signal, shows it in the cockpit, and signs here", async () => {
  const gate = await startGate(server.address, "dummy-key");
  const project = createProject(gate.address, { "1.1": "None" });
  Object.assign(project.env, gate.env);
  const key = join(project.home, "key");
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key], { env: project.env });
  project.git("config", "gpg.format", "ssh");
  project.git("config", "user.signingKey", key);
  project.git("config", "commit.gpgsign", "true");
  /** With no git identity. */
  const machine = (env = {}) => {
    const box = createSandbox({ env: { ...gate.env, ...env } });
    box.write({ [join(box.home, ".gitconfig")]: "" });
    return box;
  };
  const refused = spawnWorker(project.flags, machine({ TEMPORAL_API_KEY: "wrong-key" }));
  const lacking = spawnWorker([...project.flags, "--runtime", "claude"], machine());
  const workers = await Promise.all([startWorker(project.flags, machine()), startWorker(project.flags, machine())]);
  expect([await refused.exited, refused.said()]).toEqual([1, expect.stringContaining("TEMPORAL_API_KEY")]);
  expect([await lacking.exited, lacking.said()]).toEqual([1, expect.stringContaining("Claude Code")]);

  project.hold("1.1");
  const run = startCli(project, ["run", "--json"]);
  const first = await project.begun("1.1");
  await runCli(project, "project", "add", ".");
  const { url, token } = await serve(project);
  const get = async (path: string) =>
    (await fetch(`${url}/projects/project${path}`, { headers: { authorization: `Bearer ${token}` } })).text();
  const [{ id }] = (await runCli(project, "runs", "--json")).json().runs;
  await until(async () => (await get(`/runs/${id}/tasks/story-1.1/logs`)).includes("at work on 1.1"));

  const leaving = workers.find(({ box }) => box.home === first.home);
  leaving.child.kill("SIGTERM");
  await until(() => leaving.said().includes("Finishing"));
  leaving.child.kill("SIGTERM");
  expect([await leaving.exited, isAlive(first.pid)]).toEqual([0, false]);
  project.letGo("1.1");

  const { exitCode, json, stderr } = await run.finished;
  expect(exitCode, stderr).toBe(0);
  expect(stderr).not.toContain("attempt 1");
  expect(project.git("cat-file", "commit", json().branch)).toMatch(/author Test <[^]*BEGIN SSH SIGNATURE/);
});

it("builds a stream's story on the server and worker that --dev starts, and then ends both", async () => {
  const port = await freePort();
  const project = createProject(`127.0.0.1:${port}`, {});
  const missing = spawnWorker(["--dev", ...project.flags]);
  expect([await missing.exited, missing.said()]).toEqual([1, expect.stringContaining("brew install temporal")]);
  expect((await runCli(project, "doctor", "--quick", "--json")).json().diagnostics).toContainEqual(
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

it("uses a worker's own Claude Code and key, and never without the sandbox", async () => {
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
    server.address,
    { "1.1": "None" },
    { ...run, test: `test ! -e ${diary} -a -z "$TEMPORAL_GRPC_META_TEAM"` },
  );
  delete project.env.BMAD_NO_SANDBOX;
  const [bwrap, away] = [join(machine.bin, "bwrap"), join(machine.root, "bwrap")];
  renameSync(bwrap, away);
  await startWorker(project.flags, machine);

  // Outside the sandbox the tests would fail, and with them the run.
  const cli = follow(startCli(project, ["run", "--json"]));
  await cli.says("bwrap");
  renameSync(away, bwrap);
  const { exitCode, json, stderr } = await cli.finished;
  expect(exitCode, stderr).toBe(0);
  expect(project.git("show", `${json().branch}:part.txt`)).toBe("Part is built.");
  expect(json().costUsd).toBeGreaterThan(0);
});

it.runIf(process.env.E2E_BIN)("the packed CLI holds nothing of Temporal, and says what to install", async () => {
  const project = createProject(server.address, { "1.1": "None" });
  delete project.env.NODE_PATH;
  const installed = resolve(realpathSync(process.env.E2E_BIN), "../..");
  const search = (text: string) => spawnSync("grep", ["-rlF", text, installed], { encoding: "utf8" }).stdout;
  expect([search("@temporalio"), search("workers-not-installed")]).toEqual(["", expect.stringContaining("/dist/")]);
  const { exitCode, json } = await runCli(project, "run", "--json");
  expect([exitCode, json().error.hint]).toEqual([2, expect.stringContaining("npm install -g @bmad/worker")]);
});
