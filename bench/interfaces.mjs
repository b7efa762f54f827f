// Each command that reads a project, once through each interface that has it. BENCH_PROJECT names a repository to add.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { check, impact, list, nodeHost, plan, runs, showConfig, status, trace } from "../packages/sdk/dist/index.js";
import { longPlan, typicalProject } from "./support/plans.mjs";
import { CLI, sandbox } from "./support/sandbox.mjs";
import { format } from "./support/table.mjs";

/** A command's name is also that of its tool, if it has one. */
const COMMANDS = {
  status: { operation: status, route: "status", isTool: true },
  check: { operation: check, route: "checks", isTool: true },
  trace: { operation: trace, route: "trace" },
  impact: { operation: impact, route: "impact", isTool: true, input: { since: "HEAD" } },
  plan: { operation: plan, route: "plan", isTool: true },
  list: { operation: list, route: "resources", isTool: true },
  config: { operation: showConfig, route: "config" },
  runs: { operation: runs, route: "runs" },
};

export async function measure() {
  const box = sandbox();
  const projects = { "7 stories": box.project(typicalProject()), "1,000 stories": box.project(longPlan(1000)) };
  for (const root of Object.values(projects)) box.commit(root);
  const { BENCH_PROJECT } = process.env;
  if (BENCH_PROJECT) projects[basename(BENCH_PROJECT)] = BENCH_PROJECT;
  const rows = [];
  for (const [title, root] of Object.entries(projects)) {
    const times = {};
    for (const [name, open] of Object.entries({ CLI: cli, REST: rest, MCP: mcp, sdk: library })) {
      const { call, close } = await open(box, root);
      try {
        for (const [command, where] of Object.entries(COMMANDS)) {
          const start = performance.now();
          if (await call(command, where)) (times[command] ??= []).push(`${name} ${format(performance.now() - start)}`);
        }
      } finally {
        await close?.();
      }
    }
    rows.push(
      ...Object.entries(times).map(([command, each]) => [`\`${command}\`, ${title}`, `${each.join(", ")} ms`, "", ""]),
    );
  }
  return rows;
}

function cli({ env }, cwd) {
  return {
    call: async (command, { input = {} }) => {
      const flags = Object.entries(input).map(([name, value]) => `--${name}=${value}`);
      const child = spawn(process.execPath, [CLI, command, ...flags, "--json"], {
        cwd,
        env,
        stdio: ["ignore", "pipe", "inherit"],
      });
      const answer = JSON.parse(Buffer.concat(await child.stdout.toArray()).toString());
      assert.equal(answer.error, undefined);
      return answer;
    },
  };
}

async function rest(box, root) {
  const { name } = JSON.parse(box.cli(root, "project", "add", "--json"));
  const { lines, close } = start(box, root, ["serve", "--port", "0", "--json"]);
  const { url, token } = await lines.next();
  async function get(path) {
    const response = await fetch(`${url}/${path}`, { headers: { authorization: `Bearer ${token}` } });
    assert.equal(response.status, 200, path);
    return response.json();
  }
  return { call: (_, { route, input }) => get(`projects/${name}/${route}?${new URLSearchParams(input)}`), close };
}

async function mcp(box, root) {
  const { child, lines, close } = start(box, root, ["mcp"]);
  let id = 0;
  async function request(method, params) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    const { result } = await lines.next();
    assert.ok(result && !result.isError, `${method} failed.`);
    return result;
  }
  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  return { call: (name, { isTool, input = {} }) => isTool && request("tools/call", { name, arguments: input }), close };
}

function library({ home, env }, cwd) {
  const host = nodeHost({ cwd, home, env });
  return { call: (_, { operation, input = {} }) => operation(host, input) };
}

/** A command that stays up, and the lines of JSON that it prints. */
function start({ env }, cwd, args) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    lines: { next: async () => JSON.parse((await output.next()).value) },
    close: async () => {
      child.kill();
      await once(child, "exit");
    },
  };
}
