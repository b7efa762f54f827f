// Whole runs with real git and a correct shell script for an agent, each beside the same stories built one at a time.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, sandbox } from "./support/sandbox.mjs";
import { format, row } from "./support/table.mjs";

const HOLD_PORT = `node -e 'const s = require("net").createServer().listen(47613, "127.0.0.1", () => setTimeout(() => s.close(), 700))'`;
const ADD_DEPENDENCY = `npm pkg set "dependencies.part-$(echo $BMAD_STORY | tr . -)=1.0.0"`;

/** Timed, against an ideal in seconds. */
const PACED = [
  {
    what: "16 stories, 8 at once, agent and tests of 5 s",
    ideal: 25,
    atMost: 1.2,
    stories: 16,
    developer: "sleep 5",
    test: "sleep 5",
    run: { parallel_tests: 16 },
  },
  { what: "24 stories of 5 s, 8 at once, instant tests", ideal: 15, atMost: 1.12, stories: 24, developer: "sleep 5" },
];

/** Counted in calls of a developer. */
const COUNTED = [
  {
    what: "8 stories each add a line to one file",
    atMost: 9,
    stories: 8,
    files: { "routes.js": "export const routes = [\n  'home',\n];\n" },
    developer: `sleep 1; sed -i "s/^];/  'route-$BMAD_STORY',\\n];/" routes.js`,
    verify: (show) => assert.equal(show("routes.js").match(/route-/g).length, 8),
  },
  {
    what: "6 stories each add a dependency",
    atMost: 7,
    stories: 6,
    files: { "package.json": '{\n  "name": "shop",\n  "dependencies": {\n    "base": "1.0.0"\n  }\n}\n' },
    developer: ADD_DEPENDENCY,
    verify: (show) => assert.equal(Object.keys(JSON.parse(show("package.json")).dependencies).length, 7),
  },
  {
    what: "10 stories, and one test run in five fails by chance",
    atMost: 10,
    stories: 10,
    test: "[ $(($(od -An -N2 -tu2 /dev/urandom) % 5)) != 0 ]",
  },
  { what: "4 stories whose tests hold one port", atMost: 4, stories: 4, test: HOLD_PORT },
];

const BROKEN = [
  {
    what: "8 stories, 2 at once, and every agent fails alike",
    developer: '[ -e "$HOME/mended" ] || { echo "Error 500" >&2; exit 1; }',
  },
  {
    what: "8 stories, 2 at once, and the test tool goes",
    developer: 'touch "$HOME/gone"',
    test: '[ -e "$HOME/mended" ] || [ ! -e "$HOME/gone" ] || no-such-tool',
  },
];

export async function measure() {
  const rows = [];
  // These only sleep, so they can share the machine with each other.
  const serial = await Promise.all(PACED.map((trial) => build({ ...trial, chained: true })));
  for (const [index, { what, ideal, atMost, ...trial }] of PACED.entries()) {
    const { ms } = await build(trial);
    const detail = `${format(ms / 1000)} s; one at a time, ${format(serial[index].ms / 1000)} s`;
    rows.push(row(`${what}, against the ideal of ${ideal} s`, ms / 1000 / ideal, "×", { atMost, detail }));
  }
  for (const { what, atMost, ...trial } of COUNTED) {
    const [together, alone] = [await build(trial), await build({ ...trial, chained: true })];
    rows.push(
      row(what, together.count("developer"), "calls", { atMost, detail: `one at a time, ${alone.count("developer")}` }),
    );
  }
  for (const { what, ...trial } of BROKEN) {
    rows.push(row(`${what}: until it stops`, await breakDown(trial), "calls", { atMost: 6 }));
  }
  for (const chained of [true, false]) {
    const { count } = await build({ stories: 10, chained, parallel: 4, run: { setup: 'echo setup >> "$HOME/calls"' } });
    const what = chained ? "A chain of 10 stories" : "10 stories, 4 at once";
    rows.push(
      row(`${what}: test runs`, count("test"), "", { atMost: chained ? 11 : 21 }),
      row("The same: set-ups", count("setup"), ""),
    );
  }
  return rows;
}

async function build(trial) {
  const { cli, count, show } = project(trial);
  const start = performance.now();
  const { status, reason, branch } = await cli("run");
  const ms = performance.now() - start;
  assert.equal(status, "done", reason);
  trial.verify?.((path) => show(branch, path));
  return { ms, count };
}

async function breakDown(trial) {
  const { cli, count, home } = project({ stories: 8, parallel: 2, ...trial });
  const stopped = await cli("run");
  assert(stopped.status === "failed" && stopped.stories.every(({ status }) => status === "pending"), stopped.reason);
  const calls = count("developer");
  writeFileSync(join(home, "mended"), "");
  assert.equal((await cli("resume")).status, "done");
  return calls;
}

function project({ stories, parallel = 8, chained = false, developer = "true", test = "true", files, run }) {
  const agent = `echo $BMAD_AGENT >> "$HOME/calls"
if [ "$BMAD_AGENT" = reviewer ]
then echo '{"verdict": "approve", "findings": []}' > "$BMAD_RESULT"
else ${developer}; echo built > "story-$BMAD_STORY.txt"
fi`;
  const story = (n) =>
    `### Story 1.${n}: Part ${n}\n\n**Prerequisites:** ${chained && n > 1 ? `Story 1.${n - 1}` : "None"}\n\n**Acceptance Criteria:**\n\n1. It is there.\n`;
  const settings = {
    methodology: {
      quality: { require_proof: false },
      phases: { implementation: { parallel_devs: parallel }, delivery: { enabled: false } },
    },
    run: { runtime: "command", command: ["sh", "-c", agent], test: `echo test >> "$HOME/calls"; ${test}`, ...run },
  };
  const box = sandbox();
  const epics = ["# Epics\n\n## Epic 1: Shop\n", ...Array.from({ length: stories }, (_, index) => story(index + 1))];
  const root = box.project({ "docs/epics.md": epics.join("\n"), "swarm.yaml": JSON.stringify(settings), ...files });
  box.commit(root);
  return {
    home: box.home,
    show: (branch, path) => box.exec(root, "git", ["show", `${branch}:${path}`]),
    count: (what) =>
      readFileSync(join(box.home, "calls"), "utf8")
        .split("\n")
        .filter((line) => line === what).length,
    cli: (command) =>
      new Promise((resolve) => {
        execFile(
          process.execPath,
          [CLI, command, "--json"],
          { cwd: root, env: box.env, maxBuffer: 2 ** 26 },
          (_, stdout) => resolve(JSON.parse(stdout)),
        );
      }),
  };
}
