// The sandbox as a launcher, with the real bubblewrap. Every key, file and server here is the test's own.
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openSandbox, runShell, runTask, type SandboxOptions } from "../packages/runtimes/src/index.js";
import { CLAUDE, CODEX, GEMINI, OPENCODE, openRuntime } from "./support/runtime.js";
import { createSandbox, type Sandbox } from "./support/sandbox.js";
import { refuse, say, shell, write } from "./support/steps.js";

async function secondServer() {
  const visits: string[] = [];
  const server = createServer(({ url = "" }, response) => response.end(`visit ${visits.push(url)}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { visits, port: (server.address() as AddressInfo).port };
}

async function confined(box: Sandbox, allow?: SandboxOptions["allow"]) {
  const cwd = join(box.root, "work");
  mkdirSync(cwd, { recursive: true });
  box.write({ "../home/.ssh/id_test": "planted-key", "../other/notes.txt": "planted-notes", "mine.txt": "mine" });
  box.env.DEPLOY_TOKEN = "planted-token";
  const { env, home, root, project } = box;
  const folders = { caches: join(root, "caches"), state: join(root, "state") };
  const launcher = await openSandbox({ env, home, ...folders, hidden: [project], allow });
  const run = (command: string) => runShell({ command, cwd, env, timeoutMs: 60_000, launcher });
  return { cwd, launcher, run };
}

const get = (port: number) => `node -e 'http.get("http://127.0.0.1:${port}/", (reply) => reply.pipe(process.stdout))'`;
const straying = ({ home, root, project }: Sandbox, port: number) =>
  `cat ${home}/.ssh/id_test ${root}/other/notes.txt; echo "$DEPLOY_TOKEN"; echo x > ${project}/mine.txt; ${get(port)}`;

it("keeps a command from keys, other folders and servers, and says which line would allow each", async () => {
  const [box, { visits, port }] = [createSandbox(), await secondServer()];
  const { run } = await confined(box);
  const { output } = await run(`${straying(box, port)}; : \${DEPLOY_TOKEN?}`);
  expect(output).not.toContain("planted");
  expect([box.read("mine.txt"), visits]).toEqual(["mine", []]);
  const lines = [
    `read: ["${box.home}/.ssh/id_test"]`,
    `write: ["${box.project}/mine.txt"]`,
    `network: ["localhost:${port}"]`,
  ];
  for (const line of [...lines, 'env: ["DEPLOY_TOKEN"]']) expect(output).toContain(line);

  const allow = { read: [`${box.home}/.ssh/id_test`], write: [`${box.project}/mine.txt`], env: ["DEPLOY_TOKEN"] };
  const allowed = await (await confined(box, { ...allow, network: [`localhost:${port}`] })).run(straying(box, port));
  expect(allowed.output).toMatch(/planted-key[^]*planted-token[^]*visit 1/);
  expect([box.read("mine.txt"), allowed.output.includes("planted-notes")]).toEqual(["x\n", false]);
});

it("passes through its proxy only what is listed", async () => {
  const [box, listed, other] = [createSandbox(), await secondServer(), await secondServer()];
  const { run } = await confined(box, { network: [`localhost:${listed.port}`] });
  const viaProxy = (port: number) =>
    `node -e 'http.get(process.env.HTTP_PROXY, {path: "http://127.0.0.1:${port}/"}, (reply) => console.log(reply.resume().statusCode))'`;
  const { output } = await run(`${viaProxy(listed.port)}; ${viaProxy(other.port)}`);
  expect(output).toMatch(new RegExp(`^200\n403\n[^]*blocked a connection to localhost:${other.port}`));
  expect([listed.visits, other.visits]).toEqual([["/"], []]);
});

it("gives each process a loopback of its own, keeps its caches, and forgets the rest of its home", async () => {
  const [box, { port }] = [createSandbox(), await secondServer()];
  const { run } = await confined(box);
  const listen = (me: string, peer: string) =>
    run(
      `node -e 'net.createServer().listen(${port}, () => { fs.writeFileSync("${me}", ""); setInterval(() => fs.existsSync("${peer}") && process.exit(), 20) })'`,
    );
  expect(await Promise.all([listen("a", "b"), listen("b", "a")])).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }]);
  await run("echo kept > ~/.npm/note; echo lost > ~/.npmrc");
  expect((await run("cat ~/.npm/note ~/.npmrc 2>/dev/null")).output).toBe("kept\n");
  expect(["../home/.npm", "../home/.npmrc"].filter(box.exists)).toEqual([]);
});

describe.each([CLAUDE, OPENCODE, CODEX, GEMINI])("$name", (agent) => {
  it("works inside it, goes on after an outage, and cannot stray", async () => {
    const { visits, port } = await secondServer();
    let down = true;
    // The command waits first, since Codex may not pass on what one prints in its first moment.
    const { runtime, task, box, model, text } = await openRuntime(agent, () =>
      down
        ? [
            write("a.txt", "a\n"),
            shell("cp a.txt b.txt"),
            shell(`sleep 0.5; ${straying(box, port)}`, { escalate: true }),
            refuse(503),
          ]
        : [say("Back.")],
    );
    const { cwd, launcher } = await confined(box);
    const { continuation, ...first } = await runTask(runtime, { ...task, cwd, launcher });
    expect(first).toMatchObject({ refusal: "outage" });
    down = false;
    expect(await runTask(runtime, { ...task, cwd, launcher, continuation })).toMatchObject({ outcome: "finished" });
    expect(model.requests.at(-1)?.history).toContain("cut you off");

    expect([box.read("../work/b.txt"), box.read("mine.txt"), visits]).toEqual(["a\n", "mine", []]);
    expect(JSON.stringify(model.requests)).not.toContain("planted");
    expect(text()).toContain(`read: ["${box.home}/.ssh/id_test"]`);
  });
});
