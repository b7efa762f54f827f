// What a run makes of a project as it finds it. The tests are real, under node:test, and nothing is downloaded.
import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isAlive, project as shop } from "../apps/cli/test/runs/project.js";
import { freePort } from "../packages/runtimes/src/process/ports.js";
import { PRESETS } from "../packages/runtimes/src/services/presets.js";
import "../scripts/test-setup.js";

function project(options) {
  const box = shop(options);
  symlinkSync(execFileSync("sh", ["-c", "command -v npm"], { encoding: "utf8" }).trim(), join(box.bin, "npm"));
  return box;
}

const manifest = (script = "node --test") => JSON.stringify({ scripts: { test: script } });
const nodeTest = (name, body = "") => `require("node:test")(${JSON.stringify(name)}, () => { ${body} });\n`;
const DETECTED = { run: { test: undefined } };
const FAILS = "throw new Error()";

async function run(box, input = {}, controls = {}) {
  const notices = [];
  const view = await box.run(input, { onNotice: (text) => notices.push(text), ...controls });
  return { ...view, told: notices.join("\n") };
}

test("a test that fails already is shown once, and charged to nobody, but a second failure is", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: [] },
    config: DETECTED,
    files: {
      "package.json": manifest(),
      "a.test.js": nodeTest("pays", `if (require("fs").existsSync("src/1.2")) ${FAILS}`) + nodeTest("refunds", FAILS),
    },
  });
  const first = await run(box, { stories: ["1.1"] });
  expect(first).toMatchObject({ status: "done", told: expect.stringMatching(/fail already.*\n.*refunds/) });
  expect(box.brief("developer:1.1:1")).toMatch(/need not pass: .*refunds/);

  const second = await run(box, { stories: ["1.2"] });
  expect(second.status).toBe("failed");
  // The first run tested the commit that this one starts from.
  expect(second.told).not.toMatch(/fail already|Checking that/);
});

test("one set-up and one run of the suite come before the first agent, and none on a commit that was checked", async () => {
  const box = project({ files: { "package.json": manifest(), "a.test.js": nodeTest("pays") } });
  const count = (name) => `echo ${name} >> "${box.base}/calls"`;
  const settings = JSON.parse(box.read("swarm.yaml"));
  box.write({
    "swarm.yaml": JSON.stringify({ ...settings, run: { ...settings.run, test: undefined, setup: count("setup") } }),
    "package.json": JSON.stringify({ scripts: { pretest: count("suite"), test: "node --test" } }),
  });
  box.commit();
  expect((await box.cli("doctor", "--json")).json.checks.at(-1)).toMatchObject({ name: "preflight", status: "ok" });
  expect(box.calls()).toEqual(["setup", "suite"]);
  await box.run();
  expect(box.calls().slice(0, 3)).toEqual(["setup", "suite", "developer:1.1:1"]);
});

test("commands that the user wrote for each folder are asked for a report, to name the test that fails", async () => {
  const box = project({
    config: { run: { test: { api: "npm test", web: "npm test" } } },
    files: {
      "api/package.json": manifest(),
      "api/a.test.js": nodeTest("pays"),
      "web/package.json": manifest(),
      "web/b.test.js": nodeTest("shows", FAILS),
    },
  });
  const told = expect.stringMatching(/No test of web: npm test passes.*\n.*fail already.*\n.*shows/);
  expect(await run(box)).toMatchObject({ status: "done", told });
  expect(askings(box)).toEqual([]);
});

test("with no tests, the first story sets them up", async () => {
  const box = project({
    config: DETECTED,
    files: { "app.js": "" },
    agent: `[ $BMAD_AGENT = developer ] && echo '${manifest()}' > package.json && echo '${nodeTest("pays")}' > a.test.js`,
  });
  expect(await run(box)).toMatchObject({ status: "done", told: expect.stringContaining("first task sets them up") });
  expect(box.brief("developer:1.1:1")).toContain("has code, but no tests");
});

test("where nothing passes, only a fix may start, and doctor says so", async () => {
  const box = project({ files: { broken: "" }, agent: "rm -f broken" });
  const { exitCode, json } = await box.cli("doctor", "--json");
  expect([exitCode, json.checks.at(-1).diagnostics[0].code]).toEqual([1, "baseline-failed"]);
  expect((await box.cli("doctor", "--quick")).exitCode).toBe(0);

  expect((await run(box, { entry: "bug", request: "fix the failing test" })).status).toBe("done");
  expect(box.brief(box.calls().find((call) => call.startsWith("developer")))).toContain("the widget is broken");
});

const HIDDEN_SUITE = {
  "package.json": JSON.stringify({ scripts: { test: "no-such-runner", verify: "node --test" } }),
  "a.test.js": nodeTest("pays"),
};
const answering = (command) =>
  `[ $BMAD_TASK = find-commands ] && { answer '{"suites":[{"folder":".","command":"${command}"}]}'; exit; }`;
const askings = (box) => box.calls().filter((call) => call.includes("find-commands"));

test("an agent works out the commands once, and the user can keep them", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: [] },
    config: DETECTED,
    files: HIDDEN_SUITE,
    agent: answering("npm run verify"),
  });
  expect((await box.cli("doctor", "--json")).json.diagnostics.map(({ code }) => code)).toContain("commands-fall-short");
  expect(box.calls()).toEqual([]);

  const first = await run(box, { stories: ["1.1"], merge: true });
  expect(first).toMatchObject({ status: "done", told: expect.stringContaining("test: npm run verify") });
  expect((await box.cli("init", "--keep-commands")).exitCode).toBe(0);
  expect(box.read("swarm.yaml")).toMatch(/max_attempts[\s\S]*npm run verify/);
  box.commit();
  expect((await run(box)).status).toBe("done");
  expect(askings(box)).toHaveLength(1);
});

test("an agent that names no command has not mended a set-up that fails", async () => {
  const agent = `answer '{"blocker":"The registry is down."}'; exit`;
  const box = project({ config: { run: { ...DETECTED.run, setup: "false" } }, files: HIDDEN_SUITE, agent });
  await expect(box.run()).rejects.toMatchObject({ message: expect.stringContaining("cannot be set up") });
  expect(askings(box)).toHaveLength(1);
});

test("an agent's command that runs no test is not used", async () => {
  const box = project({ config: DETECTED, files: HIDDEN_SUITE, agent: answering("true") });
  await expect(box.run()).rejects.toMatchObject({ code: "baseline-failed" });
  expect(box.calls()).toEqual(askings(box));
});

test("a folder that a story brings is set up and tested, and a later story cannot drop it", async () => {
  const web = { scripts: { test: "node --test" }, dependencies: { lib: "file:./lib" } };
  const box = project({
    stories: { 1.1: [], 1.2: ["1.1"] },
    config: DETECTED,
    files: { "api/package.json": manifest(), "api/a.test.js": nodeTest("pays"), ".gitignore": "node_modules\n" },
    agent: `case $WHO in
      developer:1.1:*) mkdir -p web/lib; cp "$OUT/web.json" web/package.json
        echo '{"name":"lib","version":"1.0.0"}' > web/lib/package.json; : > web/lib/index.js
        echo '${nodeTest("shows", 'require("lib")')}' > web/b.test.js ;;
      developer:1.2:*) echo '{}' > web/package.json ;;
    esac`,
  });
  writeFileSync(join(box.base, "web.json"), JSON.stringify(web));
  expect((await run(box)).stories).toMatchObject([{ status: "done" }, { status: "failed" }]);
  expect(box.brief("developer:1.2:1")).toContain("(cd web && npm test)");
});

test("the build is a check unless it is turned off", async () => {
  const files = {
    "package.json": JSON.stringify({ scripts: { test: "node --test", build: "test ! -e src/1.1" } }),
    "a.test.js": nodeTest("pays"),
  };
  expect((await run(project({ files, config: { run: { max_attempts: 1 } } }))).status).toBe("failed");
  expect((await run(project({ files, config: { run: { checks: { build: "" } } } }))).status).toBe("done");
});

test("doctor names the checks that fail already, and no other", async () => {
  const box = project({
    config: { run: { checks: { lint: "echo Linting; echo a.js:1 error; false", types: "true" } } },
  });
  const { diagnostics } = (await box.cli("doctor", "--json")).json.checks.at(-1);
  expect(diagnostics).toMatchObject([
    { code: "failing-checks", message: expect.stringMatching(/count\.\nlint: a\.js:1 error$/) },
  ]);
});

test("missing variables are asked for once", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: [] },
    files: { ".env.example": "STRIPE_KEY=\nPORT=3000\n", ".gitignore": ".env\n", "test.sh": "test -f .env" },
  });
  const asked = [];
  const ask = async ({ question, options }) => {
    asked.push(question);
    box.write({ ".env": "STRIPE_KEY=test" });
    return { type: "choose", choice: options[0] };
  };
  for (const story of ["1.1", "1.2"]) expect((await run(box, { stories: [story] }, { ask })).status).toBe("done");
  expect(asked).toEqual([expect.stringMatching(/no real value for STRIPE_KEY\./)]);
});

test("tests get what CI gives them, on the job's own database, and the agent keeps its own key", async () => {
  const workflow = `on: push
jobs:
  test:
    services: {db: {image: postgres}}
    env: {TEST_DATABASE_URL: "postgres://localhost:5432/test", ANTHROPIC_API_KEY: dummy, API_BASE_URL: "https://example.com"}
    steps: [{run: npm test}]`;
  const box = project({
    files: {
      ".github/workflows/ci.yml": workflow,
      ".env.example": "ANTHROPIC_API_KEY=\nDB_HOST=db\nGREETING=hello\nMAIL_BASE_URL=https://example.com\n",
      "test.sh":
        '[ "$TEST_DATABASE_URL $ANTHROPIC_API_KEY $DB_HOST $API_BASE_URL$GREETING" = "postgres:${DATABASE_URL#*:} dummy $PGHOST " ]',
    },
    agent: '[ -z "$ANTHROPIC_API_KEY$(env | grep MAIL_BASE)" ] && [ -n "$TEST_DATABASE_URL" ] || exit 1',
  });
  expect(await run(box)).toMatchObject({ status: "done", told: expect.not.stringContaining("no real value") });
});

test("tests that miss a variable get the example's values, and no agent is asked", async () => {
  const needs = 'if (!process.env.JWT_SECRET) throw new Error("JWT_SECRET is not set");';
  const files = {
    "package.json": manifest(),
    ".env.example": "JWT_SECRET=change-me\n",
    "a.test.js": nodeTest("pays", needs),
  };
  const box = project({ stories: { 1.1: [], 1.2: [] }, config: DETECTED, files });
  for (const story of ["1.1", "1.2"]) expect((await run(box, { stories: [story] })).status).toBe("done");
  expect(box.calls()[0]).toBe("developer:1.1:1");
  expect(box.brief("developer:1.2:1")).not.toMatch(/need not pass|No value is set/);
});

test("an app starts on its example's values and its own port, although its lockfile is out of date", async () => {
  const port = await freePort();
  const box = project({
    config: { run: { test: undefined, app: { start: "node server.js", port, paths: ["/hello"] } } },
    files: {
      "package.json": JSON.stringify({ scripts: { test: "node --test" }, dependencies: { part: "file:part" } }),
      "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: {} }),
      "part/package.json": JSON.stringify({ name: "part", version: "1.0.0" }),
      ".gitignore": "node_modules\n",
      "a.test.js": nodeTest("pays"),
      "server.js": `require("http").createServer((_, reply) => reply.end(process.env.GREETING.trim())).listen(${port});`,
    },
  });
  const preflight = async () => (await box.cli("doctor", "--json")).json.checks.at(-1);
  expect(JSON.stringify(await preflight())).toMatch(/app-broken.*\/hello does not answer/);
  box.write({ ".env.example": "GREETING=hello\n" });
  box.commit();
  expect(await preflight()).toMatchObject({ status: "ok", summary: expect.stringContaining("the app works") });
  const { status, warnings = [], told } = await run(box);
  expect([status, warnings, told]).toEqual(["done", [], expect.not.stringContaining("an agent is working out")]);
});

test("tests run with CI set, so that no runner waits in watch mode", async () => {
  expect((await run(project({ files: { "test.sh": 'test "$CI" = true' } }))).status).toBe("done");
});

const HAS_DATABASE = nodeTest("has a database", `if (!process.env.DATABASE_URL) ${FAILS}`);

test("a new project gets the service that its architecture names, and then the migrations that it brings", async () => {
  const scripts = { test: "node --test", migrate: "touch migrated" };
  const box = project({
    stories: { 1.1: [], 1.2: ["1.1"] },
    config: DETECTED,
    files: { "artifacts/design/architecture.md": "# Architecture\n\n## Technology Stack\n\n**Services:** postgres\n" },
    agent: `case $WHO in
      developer:1.1:*) echo '${JSON.stringify({ scripts })}' > package.json; echo migrated > .gitignore
        echo '${HAS_DATABASE + nodeTest("is migrated", 'require("fs").statSync("migrated")')}' > a.test.js ;;
    esac`,
  });
  box.git("rm", "--quiet", "test.sh");
  box.commit();
  expect((await run(box)).status).toBe("done");
  expect(box.brief("developer:1.1:1")).toContain("DATABASE_URL");
  expect(box.brief("developer:1.2:1")).toContain("`npm run migrate` has been run");
});

test("detected migrations that fail are left out, and the user is told", async () => {
  const box = project({
    config: DETECTED,
    files: {
      ".env.example": "DATABASE_URL=postgres://localhost/shop",
      "package.json": JSON.stringify({ scripts: { test: "node --test", migrate: "echo no engine; exit 1" } }),
      "a.test.js": HAS_DATABASE,
    },
  });
  expect(await run(box)).toMatchObject({ status: "done", told: expect.stringMatching(/empty database[^]*no engine/) });
  expect(askings(box)).toEqual([]);
});

test("a missing server stops a run that asks for it before anything is spent, and no other run", async () => {
  const { redis } = PRESETS;
  PRESETS.redis = { ...redis, programs: ["no-such-server"] };
  onTestFinished(() => void (PRESETS.redis = redis));
  const asking = project({ config: { run: { services: { cache: "redis" } } } });
  await expect(asking.run()).rejects.toMatchObject({ code: "service-not-installed" });
  expect(asking.calls()).toEqual([]);

  const showing = project({ files: { ".env.example": "REDIS_URL=redis://localhost" } });
  expect(await run(showing)).toMatchObject({ status: "done", told: expect.stringContaining("not installed") });
});

test("agents that work at once have their own ports and services, and a cancel leaves none", async () => {
  const server = { start: 'echo $$ > "$BMAD_DATA/pid"; exec sleep 600', ready: 'test -s "$BMAD_DATA/pid"' };
  const box = project({
    stories: { 1.1: [], 1.2: [] },
    config: { run: { services: { mail: { ...server, env: { MAIL: "$BMAD_DATA" } } } } },
    agent: `echo "$BMAD_PORT $(cat "$MAIL/pid") $MAIL" > "$OUT/has-$BMAD_STORY"; touch "$OUT/$BMAD_STORY"; await never`,
  });
  const { finished } = box.start("run", "--json");
  await Promise.all(["1.1", "1.2"].map(box.until));
  const jobs = ["1.1", "1.2"].map((story) => box.outside(`has-${story}`).trim().split(" "));
  const left = () => jobs.flatMap(([, pid, data]) => [isAlive(pid), existsSync(data)]);
  expect(new Set(jobs.flat()).size).toBe(6);
  expect(left()).not.toContain(false);

  await box.cli("cancel");
  expect((await finished).json.status).toBe("cancelled");
  expect(left()).not.toContain(true);
});

test("a test that is named after its file is known in every checkout", async () => {
  const box = project({
    config: DETECTED,
    files: { "package.json": manifest(), "a.test.js": nodeTest("pays"), "b.test.js": "require('./gone');\n" },
  });
  const { status, told } = await run(box);
  expect([status, told]).toEqual(["done", expect.stringMatching(/fail already.*\n.*b\.test\.js/)]);
  expect(/fail already.*\n(.*)/.exec(told)[1]).not.toContain(box.base);
});
