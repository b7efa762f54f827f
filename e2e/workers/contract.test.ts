import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openLocalExecutor, openRepo, runsFolder } from "../../packages/runner/src/index.js";
import { createRuntime } from "../../packages/runtimes/src/index.js";
import { portAnswers } from "../../packages/runtimes/src/process/ports.js";
import { openWorkers } from "../../packages/temporal/src/coordinator/index.js";
import { createSandbox } from "../support/sandbox.js";
import { createCoordinator, isAlive, type Server, startServer, startWorker, until } from "./cluster.js";

const RUN = "20260101-000000";
/** This agent runs the script in its brief. */
const AGENT = ["sh", "-c", "sed -n '/^#begin/,/^#end/p' | sh"];

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function setUp(where: string) {
  const box = createCoordinator();
  box.write({
    ".gitignore": ".env\nbuilt\n",
    ".gitattributes": "notes merge=union\n",
    "a.txt": "one\n",
    notes: "first\n",
    ".env": "here\n",
  });
  box.commit();
  const { env, project: root, repository } = box;
  const now = () => new Date();
  const repo = await openRepo({ root, env, now, scratch: join(box.root, "scratch") });
  const runtime = createRuntime({ name: "command", command: AGENT, env, now });
  const crew = { member: async () => ({ prompt: "", runtime }), permissions: () => [] };
  const options = { repo, crew, name: "contract" };

  let open: (sandbox?: boolean) => ReturnType<typeof openLocalExecutor> = () => openLocalExecutor(options);
  const machine = where === "workers" ? createSandbox({ programs: ["psql", "perl"] }) : box;
  if (where === "workers") {
    machine.write({ ".env": "here\n" });
    await startWorker(["--temporal", server.address, "--repository", `file://${repository}/`], machine);
    const workers = openWorkers({ temporal: server.address, repository, root, env });
    onTestFinished(() => workers.close());
    // Most jobs here count their calls in a file outside the checkout.
    open = (sandbox = false) => workers.openExecutor({ ...options, sandbox, commandOf: () => AGENT });
  }

  const base = box.git("rev-parse", "HEAD");
  const context = (task: string) => ({
    run: RUN,
    log: { task, attempt: 1, step: "work" },
    copy: [],
    timeoutMs: 60_000,
  });
  const outside = (name: string) => join(box.root, name);
  const read = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  return {
    box,
    machine,
    base,
    open,
    context,
    outside,
    read,
    watch: (signal = new AbortController().signal) => ({ signal, onProcess() {}, onUsage() {} }),
    agent: (key: string, script: string, more = {}) => ({
      ...context(key),
      key,
      base,
      commit: base,
      commands: {},
      role: "developer",
      brief: `\n#begin\n${script}\n#end\n`,
      directories: [],
      answer: { schema: { type: "object" }, required: false },
      edits: true,
      ...more,
    }),
    command: (command: string, more = {}) => ({
      ...context("tests"),
      label: "The tests",
      commit: base,
      command,
      ...more,
    }),
    /** What a task's processes printed, as far as it is in the run's log. */
    printed: (task: string) =>
      read(join(runsFolder(repo), RUN, "logs", `${task}.jsonl`))
        .split("\n")
        .filter((line) => line.endsWith("}"))
        .map((line) => JSON.parse(line))
        .flatMap(({ type, text }) => (type === "brief" ? [] : text))
        .join(""),
  };
}

// Each test takes one executor through several promises, since a worker takes seconds to start.
describe.each(["this machine", "workers"])("an executor on %s", (where) => {
  it("carries out agents' jobs", async () => {
    const { box, base, open, agent, watch, outside, read, printed } = await setUp(where);
    let executor = await open();

    // Its work is one commit on the base, and its answer comes with it.
    const job = agent("build", `echo call >>${outside("calls")}; echo two >>a.txt; echo '{"n":1}' >"$BMAD_RESULT"`);
    const { work, ...result } = await executor.runAgent(job, watch());
    expect(result).toMatchObject({ outcome: "finished", answer: { n: 1 } });
    expect(box.git("rev-parse", `${work.commit}^`)).toBe(base);
    expect(box.git("show", `${work.commit}:a.txt`)).toBe("one\ntwo");
    expect(box.git("for-each-ref", "--points-at", work.commit, "refs/swarm/work")).not.toBe("");

    // If its result never reached the journal, it is found again, and not paid for again.
    executor = await open();
    const { build: left } = await executor.salvage(RUN, [{ key: "build", task: "build" }]);
    const again = await executor.runAgent({ ...job, ...left.work }, watch());
    expect(box.git("show", `${again.work.commit}:a.txt`)).toBe("one\ntwo");
    expect([again.answer, read(outside("calls"))]).toEqual([{ n: 1 }, "call\n"]);
    executor.release("build");

    // A failure is a result, and the same key may then be tried anew.
    const flaky = agent("flaky", `echo x >>${outside("tries")}; test $(grep -c x ${outside("tries")}) = 2`);
    expect((await executor.runAgent(flaky, watch())).outcome).toBe("failed");
    expect(read(outside("tries"))).toBe("x\n");
    expect((await executor.runAgent(flaky, watch())).outcome).toBe("finished");
    executor.release("flaky");

    // A reviewer's changes are thrown away.
    expect((await executor.runAgent(agent("look", "rm a.txt", { edits: false }), watch())).work).toBeUndefined();
    executor.release("look");

    // A brief beyond Temporal's limit on a payload arrives, and a long log comes back whole.
    const lines = Array.from({ length: 500 }, (_, n) => `line ${n} ${"x".repeat(1000)}\n`);
    await executor.runAgent(
      agent("long", `sleep 1; cat <<END\n${lines.join("")}END\nsleep 2; echo last\n#${" padding".repeat(300_000)}`),
      watch(),
    );
    expect(printed("long").match(/line \d+|last/g)).toEqual([...lines.map((_, n) => `line ${n}`), "last"]);
    executor.release("long");

    // It reads and drafts a plan that is outside the repository.
    const planRoot = outside("plan");
    box.write({ [`${planRoot}/prd.md`]: "Needs\r\n", [`${planRoot}/old.md`]: "" });
    const draft = { planRoot, directories: [planRoot], output: `${planRoot}/new/epics.md` };
    await executor.runAgent(
      agent("draft", `cp ${planRoot}/prd.md "$BMAD_OUTPUT"; rm ${planRoot}/old.md`, draft),
      watch(),
    );
    expect([read(draft.output), existsSync(`${planRoot}/old.md`)]).toEqual(["Needs\r\n", false]);
    executor.release("draft");

    // Its log can be read while it runs. A cancel ends it, and keeps what it wrote.
    const stop = new AbortController();
    const slow = agent("slow", `echo half >b.txt; echo $$ >${outside("pid")}; echo working; sleep 600`);
    const running = executor.runAgent(slow, watch(stop.signal));
    await until(() => printed("slow").includes("working"));
    stop.abort();
    const stopped = await running;
    expect([stopped.outcome, box.git("show", `${stopped.work.commit}:b.txt`)]).toEqual(["cancelled", "half"]);
    expect(isAlive(Number(read(outside("pid"))))).toBe(false);
    executor.release("slow");

    await executor.close();
    expect([box.sharedRefs(), box.git("status", "--porcelain")]).toEqual(["", ""]);
  });

  it("gives each job its own services, empty and prepared", async () => {
    const { box, open, agent, command, watch } = await setUp(where);
    const executor = await open(true);
    const needs = { services: { db: { preset: "postgres" } }, prepare: "psql -qc 'create table rooms (n int)'" };
    const count = `psql -qAt "$DATABASE_URL" -c 'insert into rooms values (1); select count(*) from rooms'`;

    const { work } = await executor.runAgent(agent("build", `${count} >count.txt`, needs), watch());
    expect(box.git("show", `${work.commit}:count.txt`)).toBe("1");
    executor.release("build");

    const jobs = [0, 1].map(() => executor.runCommand(command(`${count}; echo $PGPORT $BMAD_PORT`, needs), watch()));
    const printed = (await Promise.all(jobs)).map(({ output }) => output.trim().split(/\s/).map(Number));
    const ports = printed.flatMap((numbers) => numbers.slice(1));
    expect([printed.map(([rows]) => rows), new Set(ports).size]).toEqual([[1, 1], 4]);
    expect(await Promise.all(ports.map(portAnswers))).not.toContain(true);

    const broken = await executor.runCommand(
      command("true", { ...needs, prepare: "psql -qc 'create tabel'" }),
      watch(),
    );
    expect(broken.output).toContain("syntax error");
    expect(broken.failure).toBeDefined();
    await executor.close();
  });

  it("runs commands, and combines commits", async () => {
    const { box, machine, base, open, command, context, watch, outside, read } = await setUp(where);
    const executor = await open();
    const run = (text: string, more = {}) => executor.runCommand(command(text, more), watch());
    const commitOf = (files: Record<string, string>) => {
      box.git("checkout", "--quiet", "--detach", base);
      box.write(files);
      box.commit("Change");
      return box.git("rev-parse", "HEAD");
    };

    expect(await run('echo "$1"; exit 3', { args: ["a b"] })).toMatchObject({
      exitCode: 3,
      output: "a b\n",
      failure: expect.stringContaining("exited with 3"),
    });
    expect(await run("sleep 600", { commandTimeoutMs: 200 })).toMatchObject({ timedOut: true });
    expect(await run("true", { setup: "false" })).toMatchObject({ inSetup: true });

    // A prepared checkout serves again, but a command that is asked for twice runs twice.
    const prepared = { copy: [".env"], setup: `echo setup >>${outside("ran")}; cp .env built` };
    for (let count = 0; count < 2; count++) {
      expect((await run(`echo test >>${outside("ran")}; grep -q here built`, prepared)).failure).toBeUndefined();
    }
    expect(read(outside("ran"))).toBe("setup\ntest\ntest\n");

    // A worker outlasts runs, so it must notice an edit to a file that it copies.
    if (where === "workers") {
      machine.write({ ".env": "edited\n" });
      expect((await run("cat built", prepared)).output).toBe("edited\n");
    }

    const report = `<testsuite name="${randomBytes(1_500_000).toString("hex")}"/>`;
    const other = commitOf({ "a.txt": "other\n" });
    const overlay = { take: [{ from: other, paths: ["a.txt"] }], files: [{ path: "report", text: report }] };
    const { output, reports } = await run('cat a.txt; cp report "$BMAD_JUNIT"', { overlay });
    expect([output, reports.length, reports[0] === report]).toEqual(["other\n", 1, true]);

    const ours = commitOf({ "a.txt": "ours\n", notes: "mine\n", "b.txt": "b\n" });
    const theirs = commitOf({ "a.txt": "theirs\n", notes: "yours\n", "c.txt": "c\n" });
    const { tree, conflicts } = await executor.combine({ ...context("merge"), ours, theirs }, watch());
    expect(conflicts).toEqual(["a.txt"]);
    expect(["notes", "b.txt", "c.txt"].map((path) => box.git("show", `${tree}:${path}`))).toEqual([
      "mine\nyours",
      "b",
      "c",
    ]);

    await executor.close();
    expect(box.sharedRefs()).toBe("");
  });
});
