// A job's services, with the real PostgreSQL and Redis, in the sandbox and out of it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openSandbox, runShell, type Service, Services } from "../packages/runtimes/src/index.js";
import { freePort, portAnswers } from "../packages/runtimes/src/process/ports.js";
import { runCli, startCli } from "./support/cli.js";
import { createSandbox } from "./support/sandbox.js";

const MAIL = `node -e 'fs.writeFileSync(process.env.BMAD_DATA + "/inbox", "empty"); setTimeout(() => http.createServer((_, reply) => reply.end("mail")).listen(process.env.BMAD_PORT), 300)'`;

describe.each([true, false])("confined: %s", (confined) => {
  async function open() {
    const { env, home, root } = createSandbox({ programs: ["psql", "redis-cli", "perl"] });
    const cwd = join(root, "work");
    mkdirSync(cwd);
    const folders = { caches: join(root, "caches"), state: join(root, "state") };
    const launcher = confined ? await openSandbox({ env, home, ...folders }) : undefined;
    const services = new Services(launcher);
    return async (wanted: Record<string, Service>) => {
      const running = await services.start(wanted, { cwd, env, signal: new AbortController().signal });
      onTestFinished(() => running.stop().then(() => {}));
      const access = { ports: running.ports, write: running.folders };
      const options = { cwd, env: { ...env, ...running.env }, launcher, access, timeoutMs: 60_000 };
      return { ...running, run: async (command: string) => (await runShell({ ...options, command })).output };
    };
  }

  it("gives each job an empty database and cache of its own, and ends them with it", async () => {
    const start = await open();
    const wanted = {
      db: { preset: "postgres", env: { DIRECT_URL: "$DATABASE_URL" } },
      cache: { preset: "redis" },
    } as const;
    const jobs = await Promise.all([start(wanted), start(wanted)]);
    for (const { run } of jobs) {
      const sql = "create table t (n int); insert into t values (1); select count(*) from t";
      expect(await run(`psql -qAt "$DIRECT_URL" -c '${sql}'; redis-cli -u "$REDIS_URL" incr n`)).toBe("1\n1\n");
    }
    const [first, second] = jobs;
    const intruder = await first.run(`psql -qAt '${second.env.DATABASE_URL}' -c 'select 7'`);
    expect(intruder.startsWith("7")).toBe(!confined);
    await first.stop();
    expect(await Promise.all([...first.ports, ...second.ports].map(portAnswers))).toEqual([false, false, true, true]);
  });

  it("waits for any other server, and says why one did not start", async () => {
    const start = await open();
    const env = { MAIL_URL: "http://127.0.0.1:$BMAD_PORT", INBOX: "${BMAD_DATA}/inbox" };
    const mail = await start({ mail: { start: MAIL, env } });
    const fetch = `node -e 'fetch(process.env.MAIL_URL).then((reply) => reply.text()).then(console.log)'`;
    expect(await mail.run(`${fetch}; cat "$INBOX"`)).toBe("mail\nempty");
    await mail.stop();
    expect(mail.folders.filter(existsSync)).toEqual([]);

    const slow = { start: 'sleep 0.3; touch "$BMAD_DATA/up"; sleep 99', ready: 'test -e "$BMAD_DATA/up"' };
    expect(existsSync(join((await start({ slow })).folders[0] ?? "", "up"))).toBe(true);
    await expect(start({ mail: { start: "echo No such mailbox" } })).rejects.toThrow(
      /The service mail ended before it was ready.\nNo such mailbox/,
    );
  });

  it("leaves no server and no data after a kill", async () => {
    const box = createSandbox({ confined });
    const test = `node -e 'console.log(1); setInterval(() => {}, 1000)' ${box.root}`;
    const tidied = join(box.root, "tidied");
    const mail = { start: `trap 'touch ${tidied}' TERM; ${MAIL}`, sandbox: false };
    const settings = { run: { test, prepare: "true", services: { db: "postgres", mail } } };
    box.write({ "swarm.yaml": JSON.stringify(settings), "a.js": "" });
    box.commit();
    box.write({ "a.js": "1", "a.test.js": "1" });
    const { child } = startCli(box, ["prove"]);
    const table = () => execFileSync("ps", ["-axww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
    const family = () => {
      const rows = table().map((line) => line.trim().split(/\s+/));
      const pids = new Set([String(child.pid)]);
      for (const pid of pids) for (const [each = "", parent] of rows) if (parent === pid) pids.add(each);
      return rows.filter(([pid = ""]) => pids.has(pid));
    };
    const tests = () => family().filter((row) => row[2] === "node" && row.at(-1) === box.root);
    await expect.poll(() => tests().length, { timeout: 90_000 }).toBeGreaterThan(0);
    const unconfinedTests = confined ? [] : tests();
    const servers = family().filter((row) => row[2]?.endsWith("/postgres"));
    const data = servers.map((row) => row[row.indexOf("-D") + 1] ?? "");
    expect(data.filter(existsSync)).not.toEqual([]);

    child.kill("SIGKILL");
    for (const [pid] of unconfinedTests) process.kill(Number(pid));
    const alive = () => table().filter((line) => data.some((folder) => line.includes(folder)));
    await expect
      .poll(() => [alive(), data.filter(existsSync), existsSync(tidied)], { timeout: 30_000 })
      .toEqual([[], [], true]);
  });
});

it("fails a migration that does not parse, though an earlier attempt made its table", async () => {
  const box = createSandbox({ confined: true, programs: ["psql", "perl"] });
  const run = {
    test: `psql -qAt -c 'select * from rooms' && node --test`,
    prepare: "psql -q -v ON_ERROR_STOP=1 -f schema.sql",
    services: { db: "postgres" },
  };
  box.write({ "swarm.yaml": JSON.stringify({ run }), "schema.sql": "create table rooms (id int);" });
  box.commit();
  box.write({ "a.js": "exports.a = 1;\n", "a.test.js": 'require("assert").equal(require("./a.js").a, 1);\n' });
  expect((await runCli(box, "prove")).stdout).not.toContain("failed");
  box.write({ "schema.sql": "create tabel rooms (id int);" });
  const { exitCode, stdout } = await runCli(box, "prove");
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/The preparation failed[^]*syntax error/)]);
});

function projectWith(run: object) {
  const box = createSandbox({ confined: true });
  const agent = ["sh", "-c", `echo '{"verdict":"approve"}' > "$BMAD_RESULT"; touch code`];
  const methodology = { quality: { require_proof: false }, phases: { delivery: { enabled: false } } };
  box.write({
    "docs/epics.md": "## Epic 1: Shop\n\n### Story 1.1: Pay\n\n**Acceptance Criteria:**\n\n1. It is paid.\n",
    "swarm.yaml": JSON.stringify({ methodology, run: { runtime: "command", command: agent, test: "true", ...run } }),
  });
  box.commit();
  return box;
}

it("a run that is stopped during one check starts no other", async () => {
  const checks = { slow: "echo begun; sleep 600", later: "true" };
  const box = projectWith({ checks });
  const logs = async () => (await runCli(box, "logs", "story-1.1")).stdout;
  const { child, finished } = startCli(box, ["run", "--json"]);
  await expect.poll(logs, { timeout: 60_000 }).toMatch(/^begun/m);
  child.kill("SIGINT");
  expect((await finished).json().status).toBe("cancelled");
  expect((await logs()).match(/\$ echo begun|\$ true/g)).toEqual(["$ true", "$ echo begun"]);
});

it("a preview in the sandbox opens the API's port too, unless that is taken", async () => {
  const serving = (text: string) =>
    `node -e 'http.createServer((_, reply) => reply.end("${text}")).listen(process.env.PORT)'`;
  const port = await freePort();
  const box = projectWith({ app: { start: serving("page"), api: { start: serving("api"), port } } });
  expect((await runCli(box, "run")).exitCode).toBe(0);
  const preview = startCli(box, ["preview", "--json"]);
  const textAt = (url: string) => fetch(url).then((reply) => reply.text(), String);
  await expect.poll(() => textAt(`http://127.0.0.1:${port}`)).toBe("api");
  preview.child.kill("SIGINT");
  await preview.finished;

  const other = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void other.close());
  expect((await runCli(box, "preview", "--json")).json().error.code).toBe("port-in-use");
});
