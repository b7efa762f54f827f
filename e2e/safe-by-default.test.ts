// The built CLI with no setting about the sandbox. Every folder, key and server here is the test's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync, unlinkSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { BIN, runCli } from "./support/cli.js";
import { epic, PRD } from "./support/greeter.js";
import { createSandbox, type Sandbox } from "./support/sandbox.js";

const APPROVAL = { verdict: "approve", findings: [] };

/** One story, whose developer copies `work` into its checkout and then runs `after`. */
function oneStory(box: Sandbox, work: Record<string, string>, { run = {}, after = "", files = {} } = {}) {
  const agent = join(box.root, "agent");
  const script = `if [ "$BMAD_AGENT" = developer ]; then cp -R ${agent}/work/. .; ${after || ":"}; exit; fi
node -e 'const { criteria, tests } = JSON.parse(fs.readFileSync(process.env.BMAD_INPUT));
const cited = criteria.map(({ id }) => ({ id, tests: tests.map((test) => test.id) }));
fs.writeFileSync(process.env.BMAD_RESULT, JSON.stringify({ ...${JSON.stringify(APPROVAL)}, criteria: cited }))'`;
  box.write({
    [join(agent, "agent.sh")]: script,
    ...Object.fromEntries(Object.entries(work).map(([path, text]) => [join(agent, "work", path), text])),
    "artifacts/planning/prd.md": PRD,
    "artifacts/planning/epics.md": epic(2, "Tidy up").replace("Story 1.1", "None").replace("FR4", "FR1"),
    "package.json": JSON.stringify({ scripts: { test: "node --test" } }),
    "first.test.js": 'require("node:test").test("starts", () => {});\n',
    ".gitignore": ".env\n",
    "swarm.yaml": JSON.stringify({
      methodology: { phases: { delivery: { enabled: false } } },
      run: { runtime: "command", command: ["sh", join(agent, "agent.sh")], max_attempts: 1, ...run },
    }),
    ...files,
  });
  box.commit();
}

async function mockDatabase() {
  const state = { requests: 0, port: 0 };
  const server = createServer((socket) => {
    state.requests++;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return Object.assign(state, { port: (server.address() as AddressInfo).port });
}

describe.each([
  ["in the sandbox", true],
  ["with the sandbox off", false],
])("%s", (_, confined) => {
  it("a guard's test deletes nothing of the user's, through run, complete or prove", async () => {
    const box = createSandbox({ confined });
    const precious = join(box.home, "photos");
    const work = {
      "clean.js": `const fs = require("node:fs"), path = require("node:path");
exports.clean = function clean(dir) {
  if (!path.resolve(dir).startsWith(process.cwd() + path.sep)) {
    throw new Error("Outside the project");
  }
  fs.rmSync(dir, { recursive: true, force: true });
  return "cleaned";
};
`,
      "clean.test.js": `const assert = require("node:assert"), { test } = require("node:test"), { clean } = require("./clean.js");
test("refuses a folder outside", () => assert.throws(() => clean(${JSON.stringify(precious)})));
test("cleans one inside", () => assert.equal(clean("out"), "cleaned"));
`,
    };
    oneStory(box, work, { files: { [join(precious, "one.jpg")]: "mine" } });
    const run = await runCli(box, "run", "--json");
    expect(run.json(), run.stderr).toMatchObject({ sandboxed: confined, stories: [{ proof: "proven" }] });

    box.write({ ...work, "../verdict.json": JSON.stringify(APPROVAL) });
    expect((await runCli(box, "prove", "--json")).json()).toMatchObject({ proof: "proven" });
    expect((await runCli(box, "complete", "2.1", "--dry-run", "--json")).json()).toMatchObject({ ok: true });
    expect(readdirSync(precious)).toEqual(["one.jpg"]);
  });

  it("the database that a copied .env names gets no request", async () => {
    const [box, database] = [createSandbox({ confined }), await mockDatabase()];
    const work = {
      "ping.js": "exports.name = () => 'ping';\n",
      "ping.test.js": `const assert = require("node:assert"), { test } = require("node:test");
const file = require("node:util").parseEnv(require("node:fs").readFileSync(".env", "utf8"));
const { hostname, port } = new URL(file.DIRECT_URL ?? process.env.DIRECT_URL);
if (!hostname.endsWith(".invalid")) require("node:net").connect(port, hostname).on("error", () => {}).end();
test("is named", () => assert.equal(require("./ping.js").name() + file.GREETING, "pinghello"));
`,
    };
    const files = { ".env": `GREETING=hello\nDIRECT_URL=postgres://shop@127.0.0.1:${database.port}/shop\n` };
    oneStory(box, work, { run: { copy: [".env"] }, files, after: "node --test" });
    const { json, stderr } = await runCli(box, "run", "--json");
    expect(json(), stderr).toMatchObject({ stories: [{ proof: "proven" }] });
    expect([database.requests, box.read(".env")]).toEqual([0, files[".env"]]);
  });
});

const DOUBLE = {
  "double.js": "exports.double = (n) => n * 2;\n",
  "double.test.js": `require("node:test").test("doubles", () => require("node:assert").equal(require("./double.js").double(4), 8));\n`,
};

it("an agent can call prove from inside the sandbox", async () => {
  const box = createSandbox({ confined: true });
  symlinkSync(BIN, join(box.bin, "bmad-swarm"));
  // The built CLI is not installed with its one dependency, as the packed one is.
  const sandbox = { read: [join(import.meta.dirname, "..")] };
  oneStory(box, DOUBLE, { run: { sandbox }, after: `node ${BIN} prove || exit 1` });
  const { json, stderr } = await runCli(box, "run", "--json");
  expect(json(), stderr).toMatchObject({ status: "done" });
  expect((await runCli(box, "logs")).stdout).toContain("Proven: a test fails without");
  expect((await runCli(box, "doctor")).stdout).toMatch(/ok +sandbox/);
});

const onLinux = it.runIf(process.platform === "linux");

onLinux("where the sandbox cannot start, refuses without a terminal, and asks once in one", async () => {
  const box = createSandbox({ confined: true, programs: ["script", "apt-get"] });
  unlinkSync(join(box.bin, "bwrap"));
  oneStory(box, {}, { files: { "../home/.bmad/swarm.yaml": "# Mine\nrun:\n  max_wait: 1h\n" } });
  box.write(DOUBLE);
  const { error } = (await runCli(box, "prove", "--json")).json();
  expect(error.hint).toMatch(/sudo apt-get install bubblewrap socat.*--no-sandbox.*run\.sandbox/);
  expect((await runCli(box, "prove", "--no-sandbox")).exitCode).toBe(0);

  const terminal = spawn("script", ["-qec", `node ${BIN} prove`, "/dev/null"], { cwd: box.project, env: box.env });
  let screen = "";
  terminal.stdout.on("data", (text: Buffer) => (screen += text.toString()));
  await expect.poll(() => screen.replace(/\s/g, ""), { timeout: 60_000 }).toContain("Yes");
  terminal.stdin.write("y");
  expect(await once(terminal, "close"), screen).toEqual([0, null]);
  expect(box.read("../home/.bmad/swarm.yaml")).toBe("# Mine\nrun:\n  max_wait: 1h\n  sandbox: false\n");
  expect((await runCli(box, "prove")).exitCode).toBe(0);
});

onLinux("refuses a sandbox that starts and does not hold", async () => {
  const box = createSandbox({ confined: true });
  unlinkSync(join(box.bin, "bwrap"));
  oneStory(box, {});
  box.write({ ...DOUBLE, "../leaky": '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift 5; exec "$@"\n' });
  await once(spawn("/bin/sh", ["-c", "cp leaky bin/bwrap && chmod +x bin/bwrap"], { cwd: box.root }), "close");
  expect((await runCli(box, "prove")).stderr).toContain("A file outside it could be read.");
});

it("leaves the user's active virtual environment alone, and gives the checkout its own", async () => {
  const box = createSandbox({ programs: ["python3"] });
  const venv = join(box.root, "venv");
  await once(spawn("/usr/bin/python3", ["-m", "venv", "--without-pip", venv]), "close");
  Object.assign(box.env, { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${box.env.PATH}` });
  // What an editable install does, with no package index.
  const setup = `echo "$PWD" > "$(python -c 'import site; print(site.getsitepackages()[0])')/shop.pth"`;
  oneStory(box, {}, { run: { setup }, files: { "requirements.txt": "" } });
  box.write(DOUBLE);
  expect((await runCli(box, "prove")).exitCode).toBe(0);
  expect(readdirSync(venv, { recursive: true }).filter((path) => String(path).endsWith("shop.pth"))).toEqual([]);
});
