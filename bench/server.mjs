// `serve` over a store of many streams, through real sockets.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { medianMs, percentile } from "./support/measure.mjs";
import { each, range } from "./support/plans.mjs";
import { CLI, sandbox, writeFiles } from "./support/sandbox.mjs";
import { format, ratioRow, row } from "./support/table.mjs";

const SAVES = 60;
const SETTLE_MS = 15_000;
const IDLE_MS = 10_000;

const prose = "Shoppers asked for this in interviews, and support sees the same request every week.\n\n".repeat(20);
const prd = (revision) =>
  `# PRD\n\n## Overview\n\n${prose}## Functional Requirements\n\n${each(15, (n) => `- FR${n}: A shopper can do thing ${n}, revision ${revision}.\n`)}`;
const story = (n) =>
  `Story 1.${n}: Thing ${n}\n\nCovers FR${n}.\n\n**Acceptance Criteria:**\n\n1. Thing ${n} works.\n\n`;

/** Twenty artifacts: five documents and fifteen story files. */
const PLAN = {
  "brainstorm.md": `# Ideas\n\n${prose}`,
  "research.md": `# Research\n\n${prose}`,
  "prd.md": prd(0),
  "architecture.md": `# Architecture\n\n## Components\n\n${prose}`,
  "epics.md": `# Epics\n\n## Epic 1: Things\n\n${each(15, (n) => `### ${story(n)}`)}`,
  ...Object.fromEntries(range(15).map((n) => [`stories/1-${n}-thing.md`, `# ${story(n)}## Dev Notes\n\n${prose}`])),
};

export async function measure() {
  const small = await serve(200);
  const large = await serve(2000);
  const memory = { atMost: 10, detail: `${format(large.megabytes)} / ${format(small.megabytes)} MB` };
  return [
    row("200 streams: saved file to event, p95", small.event, "ms", { atMost: 150 }),
    row("200 streams: list them", small.list, "ms", { atMost: 50 }),
    row("200 streams: idle memory", small.megabytes, "MB", { atMost: 150 }),
    row("200 streams: idle share of a core", small.cpu, "%", { atMost: 1 }),
    ratioRow("2,000 against 200: start to first list", large.first, small.first, 10),
    ratioRow("2,000 against 200: saved file to event", large.event, small.event, 10),
    row("2,000 against 200: idle memory", large.megabytes / small.megabytes, "×", memory),
  ];
}

/** One stream is made by the CLI. The others are copies of its record, each with a branch and a plan. */
function makeStore(count) {
  const box = sandbox();
  const cwd = join(box.base, "shop");
  writeFiles(cwd, { "app.js": "" });
  box.commit(cwd);
  const { folder } = JSON.parse(box.cli(cwd, "stream", "create", "s1", "--json"));
  const record = JSON.parse(readFileSync(join(folder, "stream.json"), "utf8"));
  const branches = each(count, (n) => `update refs/heads/stream/s${n} HEAD\n`);
  box.exec(cwd, "git", ["update-ref", "--stdin"], branches);
  const folderOf = (n) => join(box.home, ".bmad-studio/projects", `shop-s${n}`);
  for (const n of range(count)) {
    const stream = { ...record, name: `s${n}`, branch: `stream/s${n}`, worktree: null, phase: "implementation" };
    writeFiles(folderOf(n), { ...PLAN, "stream.json": JSON.stringify(stream) });
  }
  return { cwd, env: box.env, folderOf };
}

async function serve(count) {
  const { cwd, env, folderOf } = makeStore(count);
  const start = performance.now();
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--json"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const { url, token } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
    async function listStreams() {
      const response = await fetch(`${url}/projects/shop/streams`, { headers: { authorization: `Bearer ${token}` } });
      assert.equal((await response.json()).filter(({ progress }) => progress.stories.total === 15).length, count);
    }
    await listStreams();
    const first = performance.now() - start;
    const { list } = await medianMs(11, { list: listStreams });
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws?token=${token}`);
    await once(socket, "open");
    const event = percentile(await saveLatencies(socket, folderOf, count), 0.95);
    return { first, list, event, ...(await idleUsage(server.pid)) };
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

async function saveLatencies(socket, folderOf, count) {
  const times = [];
  for (const revision of range(SAVES)) {
    const n = 1 + ((revision * 37) % count);
    const start = performance.now();
    await new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const { type, payload } = JSON.parse(data);
        if (type === "artifact:updated" && payload.streamId === `s${n}`) resolve();
      };
      writeFiles(folderOf(n), { "prd.md": prd(revision) });
    });
    times.push(performance.now() - start);
    await sleep(50);
  }
  return times;
}

async function idleUsage(pid) {
  await sleep(SETTLE_MS);
  const before = usage(pid);
  await sleep(IDLE_MS);
  const { cpuMs, megabytes } = usage(pid);
  return { megabytes, cpu: (100 * (cpuMs - before.cpuMs)) / IDLE_MS };
}

/** Linux only: CPU time in clock ticks of 10 ms, and resident memory. */
function usage(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const [, kibibytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return { cpuMs: (Number(fields[11]) + Number(fields[12])) * 10, megabytes: (kibibytes * 1024) / 1e6 };
}
