// Each command, once through each interface that has it. BENCH_PROJECT names a repository to add, which is cloned.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import * as sdk from "../packages/sdk/dist/index.js";
import { COMMANDS, TOOLS } from "./support/commands.mjs";
import { longPlan, typicalProject } from "./support/plans.mjs";
import { CLI, sandbox, writeFiles } from "./support/sandbox.mjs";
import { format } from "./support/table.mjs";

const AGENT = `if [ "$BMAD_AGENT" = reviewer ]
then echo '{"verdict": "approve", "findings": []}' > "$BMAD_RESULT"
else echo mended > mended.txt
fi`;
const SETTINGS = {
  methodology: { quality: { require_proof: false }, phases: { delivery: { enabled: false } } },
  run: { runtime: "command", command: ["sh", "-c", AGENT], setup: "mkdir .venv", test: "true" },
};

export async function measure() {
  const sources = sandbox();
  const projects = { "7 stories": sources.project(typicalProject()), "1,000 stories": sources.project(longPlan(1000)) };
  for (const root of Object.values(projects)) sources.commit(root);
  const { BENCH_PROJECT } = process.env;
  if (BENCH_PROJECT) projects[basename(BENCH_PROJECT)] = BENCH_PROJECT;
  const rows = [];
  for (const [title, source] of Object.entries(projects)) {
    const times = new Map(COMMANDS.map(({ line }) => [line, []]));
    for (const [name, open] of Object.entries({ CLI: cli, REST: rest, MCP: mcp, sdk: library })) {
      for (const [line, ms] of await timeAll(open, source)) times.get(line).push(`${name} ${format(ms)}`);
    }
    rows.push(...[...times].map(([line, each]) => [`\`${line}\`, ${title}`, `${each.join(", ")} ms`, "", ""]));
  }
  return rows;
}

/** In a clone of its own. What the interface lacks is done through the CLI, and not timed. */
async function timeAll(open, source) {
  const box = sandbox();
  const root = box.project();
  box.exec(root, "git", ["clone", "--quiet", source, "."]);
  const [prd] = box.exec(root, "git", ["ls-files", "*/prd.md"]).split("\n");
  const { has = () => true, call, close } = await open(box, root);
  const times = [];
  let run;
  try {
    for (const command of COMMANDS) {
      const start = performance.now();
      const answer = await (has(command) ? call : cli(box, root).call)(command, run);
      if (has(command)) times.push([command.line, performance.now() - start]);
      if (command.operation === "run") {
        assert.equal(answer.status, "done", JSON.stringify(answer));
        run = answer.id;
      }
      if (command.operation === "init") writeFiles(root, { "swarm.yaml": JSON.stringify(SETTINGS) });
      // A run builds from the last commit.
      if (command.operation === "uneject" || command.operation === "impact") box.commit(root);
      if (command.operation === "trace") {
        appendFileSync(join(root, prd), "\n- FR9999: There is something to compare.\n");
      }
      if (command.operation === "showConfig") writeFiles(root, { "NOTES.md": "For `prove` to look at.\n" });
    }
  } finally {
    await close?.();
  }
  return times;
}

function cli({ env }, cwd) {
  return {
    call: async ({ line }) => {
      const options = { cwd, env, stdio: ["ignore", "pipe", "ignore"] };
      const child = spawn(process.execPath, [CLI, ...line.split(" "), "--json"], options);
      const answer = JSON.parse(Buffer.concat(await child.stdout.toArray()).toString());
      assert.equal(answer.error?.message, undefined, line);
      return answer;
    },
  };
}

async function rest(box, root) {
  const { lines, close } = start(box, box.home, ["serve", "--port", "0", "--json"]);
  const { url, token } = await lines.next();
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  async function call({ route, input: { project: _, stream: __, ...input } }, run) {
    const [method, path] = route.replace(":run", run).split(" ");
    const body = path === "projects" ? { ...input, repoPath: root } : input;
    const query = input.since ? `?since=${input.since}` : "";
    const response = await fetch(`${url}/${path}${query}`, {
      method,
      headers,
      ...(method === "POST" && { body: JSON.stringify(body) }),
    });
    const text = await response.text();
    assert.ok(response.ok, `${route}: ${text}`);
  }
  return { has: ({ route }) => route !== undefined, call, close };
}

async function mcp(box, root) {
  const { child, lines, close } = start(box, root, ["mcp"]);
  let id = 0;
  async function request(method, params) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    let answer;
    // The server also announces changes.
    while (answer?.id !== id) answer = await lines.next();
    assert.ok(answer.result && !answer.result.isError, JSON.stringify(answer));
  }
  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  return {
    has: ({ operation }) => TOOLS.includes(operation),
    call: ({ operation, input }) => request("tools/call", { name: operation, arguments: input }),
    close,
  };
}

function library({ home, env }, cwd) {
  const host = sdk.nodeHost({ cwd, home, env });
  const operations = new Map(Object.entries(sdk));
  return { call: ({ operation, input }) => operations.get(operation)(host, input) };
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
