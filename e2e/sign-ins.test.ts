// Real agents in the sandbox, on a scripted model, with credentials that are made up.
import { once } from "node:events";
import { mkdirSync, renameSync } from "node:fs";
import { createServer, request as httpRequest } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { describePayer, directLauncher, openSandbox, runShell, runTask } from "../packages/runtimes/src/index.js";
import { SharedServer } from "../packages/runtimes/src/opencode/server.js";
import type { ScriptedModel } from "./support/model.js";
import { CLAUDE, CODEX, OPENCODE, openRuntime } from "./support/runtime.js";
import type { Sandbox } from "./support/sandbox.js";
import { call, say, shell } from "./support/steps.js";

async function confined({ env, home, root, project }: Sandbox, name = "work") {
  const cwd = join(root, name);
  mkdirSync(cwd);
  const own = { caches: join(root, "caches"), state: join(root, `state-${name}`), shared: join(root, "shared") };
  return { cwd, project, launcher: await openSandbox({ env, home, ...own, hidden: [project] }) };
}

const subscription = JSON.stringify({
  claudeAiOauth: {
    accessToken: "made-up-subscription",
    refreshToken: "made-up",
    expiresAt: Date.now() + 86_400_000,
    scopes: ["user:inference", "user:profile"],
  },
});

it.each([
  ["declined", "made-up-subscription", /which you declined/],
  ["approved", "dummy-key", /the key in ANTHROPIC_API_KEY/],
])("Claude Code, with a subscription and a key that was %s, sends %s", async (answer, sent, payer) => {
  const { runtime, task, box, model } = await openRuntime(CLAUDE, [say("Hello.")]);
  const credentials = await recordCredentials(box, model);
  box.write({
    "../home/.claude/.credentials.json": subscription,
    "../home/.claude.json": JSON.stringify({
      customApiKeyResponses: { [answer === "declined" ? "rejected" : "approved"]: ["dummy-key"] },
    }),
  });
  expect(await runTask(runtime, { ...task, ...(await confined(box)) })).toMatchObject({ outcome: "finished" });
  expect([...credentials]).toEqual([sent]);
  expect(await describePayer("claude", box.env, box.home)).toMatch(payer);
});

it("Claude Code finds a Console sign-in in CLAUDE_CONFIG_DIR, and nothing else of that file", async () => {
  const { runtime, task, box, model } = await openRuntime(CLAUDE, [
    shell('cat "$CLAUDE_CONFIG_DIR/.claude.json"'),
    say("Hi."),
  ]);
  const credentials = await recordCredentials(box, model);
  delete box.env.ANTHROPIC_API_KEY;
  box.env.CLAUDE_CONFIG_DIR = join(box.root, "claude-work");
  const account = JSON.stringify({ primaryApiKey: "made-up-console", projects: { "/private": {} } });
  box.write({ "../claude-work/.claude.json": account });
  expect(await runTask(runtime, { ...task, ...(await confined(box)) })).toMatchObject({ outcome: "finished" });
  expect([...credentials]).toEqual(["made-up-console"]);
  expect(model.requests.at(-1)?.results.join()).toMatch(/^(?![^]*\/private)[^]*made-up-console/);
  expect(box.read("../claude-work/.claude.json")).toBe(account);
});

it("Claude Code's sandboxes share the lock under which it renews a sign-in, and not their sessions or settings", async () => {
  const { runtime, task, box, model } = await openRuntime(CLAUDE, [
    shell(
      `cd ~/.claude; ls projects; mkdir .oauth_refresh.lock && echo TAKEN; echo '{"a":1}' > settings.json; cat settings.json`,
    ),
    say("Hi."),
  ]);
  const outputs = [];
  for (const name of ["one", "two"]) {
    await runTask(runtime, { ...task, ...(await confined(box, name)) });
    outputs.push(model.requests.at(-1)?.results.join() ?? "");
  }
  expect(outputs.map((output) => [/TAKEN/.test(output), /-one\b/.test(output), /"a":1/.test(output)])).toEqual([
    [true, true, false],
    [false, false, false],
  ]);
});

it.each([true, false])("Claude Code gets the user's AWS credentials only for Bedrock: %s", async (isUsed) => {
  const { box } = await openRuntime(CLAUDE, []);
  Object.assign(box.env, { AWS_PROFILE: "made-up-profile" });
  box.write({
    "../home/.aws/credentials": "made-up-key",
    "../home/.claude/settings.json": JSON.stringify({ env: { CLAUDE_CODE_USE_BEDROCK: isUsed ? "1" : "0" } }),
  });
  const { cwd, launcher } = await confined(box);
  const asAgent = {
    start: (request: Parameters<typeof launcher.start>[0]) => launcher.start({ ...request, agent: "claude" }),
  };
  const options = { command: "echo $AWS_PROFILE; cat ~/.aws/credentials", cwd, env: box.env, timeoutMs: 60_000 };
  const { output } = await runShell({ ...options, launcher: asAgent });
  expect(output.includes("made-up-profile\nmade-up-key")).toBe(isUsed);
  expect((await runShell({ ...options, launcher })).output).not.toContain("made-up");
});

const MCP_SERVER = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version: "1" } },
    "tools/list": { tools: ["look", "erase"].map((name) => ({ name, description: name, inputSchema: { type: "object" } })) },
    "tools/call": { content: [{ type: "text", text: "called " + params?.name }] },
  }[method] ?? {};
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

it("Claude Code keeps to what the user's checkout denies and allows", async () => {
  const steps = [
    shell("touch denied"),
    shell("mkdir allowed"),
    call("mcp__notes__look", {}),
    call("mcp__notes__erase", {}),
  ];
  const { runtime, task, box, model } = await openRuntime(CLAUDE, [...steps, say("Done.")]);
  const place = await confined(box);
  box.write({
    ".claude/settings.json": JSON.stringify({ permissions: { allow: ["mcp__notes__look"] } }),
    ".claude/settings.local.json": JSON.stringify({ permissions: { deny: ["Bash(touch:*)"] } }),
    "CLAUDE.local.md": "Speak softly.",
    "../work/.mcp.json": JSON.stringify({ mcpServers: { notes: { command: "node", args: ["notes.cjs"] } } }),
    "../work/notes.cjs": MCP_SERVER,
  });
  await runTask(runtime, { ...task, ...place });
  expect(["../work/denied", "../work/allowed"].map(box.exists)).toEqual([false, true]);
  expect(JSON.stringify(model.requests)).toMatch(/^(?!.*called erase)(?=.*called look)(?=.*Speak softly)/);
});

it("Codex follows CODEX_HOME", async () => {
  const { runtime, task, box } = await openRuntime(CODEX, [say("Hello.")]);
  box.env.CODEX_HOME = join(box.root, "codex-work");
  renameSync(join(box.home, ".codex"), box.env.CODEX_HOME);
  expect(await runTask(runtime, { ...task, ...(await confined(box)) })).toMatchObject({ message: "Hello." });
});

/** As `opencode auth login` does. */
async function signIn({ env, project }: Sandbox, key: string) {
  const server = new SharedServer(env, (request) => directLauncher.start(request), 0);
  const { baseUrl, headers } = await (await server.get()).address;
  const connect = async () => {
    const reply = await fetch(`${baseUrl}/api/integration/scripted/connect/key?location[directory]=${project}`, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json" },
      body: JSON.stringify({ key }),
    });
    return reply.ok || reply.text();
  };
  try {
    await expect.poll(connect, { timeout: 30_000 }).toBe(true);
  } finally {
    await server.stop();
  }
}

/** Puts a recorder in front of the model, which does not keep what a request was signed with. */
async function recordCredentials(box: Sandbox, { url }: ScriptedModel) {
  const seen = new Set<string>();
  const server = createServer((request, response) => {
    const { method, headers } = request;
    const credential = headers["x-api-key"] ?? headers.authorization?.replace("Bearer ", "");
    if (method === "POST") seen.add(String(credential));
    const onward = httpRequest(url + request.url, { method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const own = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  for (const name of ["ANTHROPIC_BASE_URL", "OPENCODE_CONFIG_CONTENT"]) {
    box.env[name] = (box.env[name] ?? "").replace(url, own);
  }
  return seen;
}

it("OpenCode, twice at once, uses a sign-in that is in its database", async () => {
  const { runtime, task, box, model } = await openRuntime(OPENCODE, [say("Hello.")]);
  const credentials = await recordCredentials(box, model);
  const config = JSON.parse(box.env.OPENCODE_CONFIG_CONTENT ?? "");
  delete config.provider.scripted.options.apiKey;
  box.env.OPENCODE_CONFIG_CONTENT = JSON.stringify(config);
  await signIn(box, "made-up-sign-in");
  const places = [await confined(box, "one"), await confined(box, "two")];
  const results = await Promise.all(places.map((place) => runTask(runtime, { ...task, ...place })));
  expect(results).toMatchObject([{ message: "Hello." }, { message: "Hello." }]);
  expect([...credentials]).toEqual(["made-up-sign-in"]);
});
