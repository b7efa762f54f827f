import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, medianMs, percentile, report, scratch, writeFiles } from "./measure.mjs";

const { WebSocket } = createRequire(new URL("../apps/server/package.json", import.meta.url))("ws");
const SAVES = 100;
const SETTLE_MS = 15_000;
const IDLE_MS = 15_000;

const range = (length) => Array.from({ length }, (_, index) => index + 1);
const prose = "Shoppers asked for this in interviews, and support sees the same request every week.\n\n".repeat(20);
const prd = (revision) =>
  `# PRD\n\n## Overview\n\n${prose}## Functional Requirements\n\n${range(15)
    .map((n) => `- FR${n}: A shopper can do thing ${n}, revision ${revision}.\n`)
    .join("")}`;
const story = (n) =>
  `Story 1.${n}: Thing ${n}\n\nCovers FR${n}.\n\n**Acceptance Criteria:**\n\n1. Thing ${n} works.\n\n`;

/** Twenty artifacts: five documents and fifteen story files. */
const PLAN = {
  "brainstorm.md": `# Ideas\n\n${prose}`,
  "research.md": `# Research\n\n${prose}`,
  "prd.md": prd(0),
  "architecture.md": `# Architecture\n\n## Components\n\n${prose}`,
  "epics.md": `# Epics\n\n## Epic 1: Things\n\n${range(15)
    .map((n) => `### ${story(n)}`)
    .join("")}`,
  ...Object.fromEntries(range(15).map((n) => [`stories/1-${n}-thing.md`, `# ${story(n)}## Dev Notes\n\n${prose}`])),
};

/** One stream is made by the CLI. The others are copies of its record, each with a branch and a plan. */
function makeStore(count) {
  const { base, home, env } = scratch();
  const cwd = join(base, "shop");
  writeFiles(cwd, { "app.js": "" });
  const run = (program, args, input) => execFileSync(program, args, { cwd, env, input, encoding: "utf8" });
  for (const args of [
    ["init", "-qb", "main"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    run("git", args);
  const { folder } = JSON.parse(run(process.execPath, [CLI, "stream", "create", "s1", "--json"]));
  const record = JSON.parse(readFileSync(join(folder, "stream.json"), "utf8"));
  run(
    "git",
    ["update-ref", "--stdin"],
    range(count)
      .map((n) => `update refs/heads/stream/s${n} HEAD\n`)
      .join(""),
  );
  const folderOf = (n) => join(home, ".bmad-studio/projects", `shop-s${n}`);
  for (const n of range(count)) {
    const stream = { ...record, name: `s${n}`, branch: `stream/s${n}`, worktree: null, phase: "implementation" };
    writeFiles(folderOf(n), { ...PLAN, "stream.json": JSON.stringify(stream) });
  }
  return { cwd, env, folderOf };
}

/** Linux only: CPU time in clock ticks of 10 ms, and resident memory. */
function usage(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const kilobytes = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  return { cpuMs: (Number(fields[11]) + Number(fields[12])) * 10, megabytes: kilobytes / 1024 };
}

async function saveLatencies(socket, folderOf, count) {
  const times = [];
  for (const revision of range(SAVES)) {
    const n = 1 + ((revision * 37) % count);
    const start = performance.now();
    await new Promise((resolve) => {
      socket.on("message", (data) => {
        const { type, payload } = JSON.parse(data);
        if (type === "artifact:updated" && payload.streamId === `s${n}`) resolve();
      });
      writeFiles(folderOf(n), { "prd.md": prd(revision) });
    });
    times.push(performance.now() - start);
    socket.removeAllListeners("message");
    await sleep(50);
  }
  return times;
}

async function measure(count, targets = {}) {
  const { cwd, env, folderOf } = makeStore(count);
  const label = `Server, ${count} streams of 20 artifacts`;
  const start = performance.now();
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--json"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const { url, token } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
    report(`${label}: listening`, performance.now() - start, "ms");
    async function list() {
      const streams = await (
        await fetch(`${url}/projects/shop/streams`, { headers: { authorization: `Bearer ${token}` } })
      ).json();
      if (streams.filter(({ progress }) => progress.stories.total === 15).length !== count)
        throw new Error("The list is wrong.");
    }
    await list();
    report(`${label}: first list, from the start`, performance.now() - start, "ms");
    report(`${label}: list the streams`, await medianMs(list), "ms", targets.list);

    const socket = new WebSocket(`${url.replace("http", "ws")}/ws?token=${token}`);
    await once(socket, "open");
    report(
      `${label}: save to event, p95`,
      percentile(await saveLatencies(socket, folderOf, count), 0.95),
      "ms",
      targets.event,
    );

    await sleep(SETTLE_MS);
    const before = usage(server.pid);
    await sleep(IDLE_MS);
    const after = usage(server.pid);
    report(`${label}: idle memory`, after.megabytes, "MB", targets.memory);
    report(`${label}: idle CPU`, (100 * (after.cpuMs - before.cpuMs)) / IDLE_MS, "% of a core", targets.cpu);
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

await measure(200, { list: 50, event: 150, memory: 150, cpu: 1 });
if (!process.argv.includes("--quick")) await measure(2000);
