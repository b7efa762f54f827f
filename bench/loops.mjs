// The same plans through us and two agent loops. The loops run no tests and no review, and a script is every agent.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { percentile } from "./support/measure.mjs";
import { each, range } from "./support/plans.mjs";
import { CLI, sandbox } from "./support/sandbox.mjs";
import { format, ratioRow, row } from "./support/table.mjs";

const installed = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));
const ROUNDS = 3;
const AT_ONCE = 8;

/** Each gives the files that hold its plan, and its command. `work` builds part `$n`. */
const TOOLS = {
  ours: (parts, work) => ({
    files: {
      "docs/epics.md": `# Epics\n\n## Epic 1: Shop\n\n${each(parts, (n) => `### Story 1.${n}: Part ${n}\n\n**Prerequisites:** None\n\n**Acceptance Criteria:**\n\n1. It is there.\n\n`)}`,
      "swarm.yaml": JSON.stringify({
        methodology: {
          quality: { require_proof: false },
          phases: { implementation: { parallel_devs: AT_ONCE }, delivery: { enabled: false } },
        },
        run: { runtime: "command", command: ["sh", "-c", ourAgent(work)], test: "sh test.sh" },
      }),
    },
    command: [process.execPath, CLI, "run"],
  }),
  "ralph-tui": (parts) => ({
    files: {
      ".gitignore": ".ralph-tui/\n",
      ".ralph-tui/config.toml": "autoCommit = true\n",
      "prd.json": JSON.stringify({
        name: "Shop",
        userStories: range(parts).map((n) => ({ id: `US-${n}`, title: `Make part ${n}.`, priority: 1, passes: false })),
      }),
    },
    command: [
      installed("@oven/bun-linux-x64/bin/bun"),
      installed("ralph-tui/dist/cli.js"),
      ...`run --prd prd.json --agent claude --headless --no-setup --no-notify --iterations 0 --delay 0`.split(" "),
      ...`--direct-merge --parallel ${AT_ONCE}`.split(" "),
    ],
  }),
  "ralphy-cli": (parts) => ({
    files: {
      "tasks.yaml": `tasks:\n${each(parts, (n) => `  - title: Make part ${n}.\n    parallel_group: 1\n`)}`,
    },
    command: [
      installed("ralphy-cli/dist/ralphy-linux-x64"),
      ...`--yaml tasks.yaml --no-browser --parallel --max-parallel ${AT_ONCE}`.split(" "),
    ],
  }),
};

const ourAgent = (work) => `if [ "$BMAD_AGENT" = reviewer ]
then echo '{"verdict": "approve", "findings": []}' > "$BMAD_RESULT"
else n=\${BMAD_STORY#1.}; ${work}
fi`;

/** Stands in for Claude Code, and commits unless the loop does. */
const claude = (work) => `#!/bin/sh
[ "$1" = --version ] && exec echo "2.0.0 (Claude Code)"
n=$({ echo "$@"; cat; } | grep -o 'Make part [0-9]*' | head -1 | tr -dc 0-9)
${work}
[ -e prd.json ] || { git add "part-$n.txt" && git commit --quiet --message "Make part $n"; }
echo '{"type": "assistant", "message": {"content": [{"type": "text", "text": "<promise>COMPLETE</promise>"}]}}'
echo '{"type": "result", "result": "<promise>COMPLETE</promise>", "usage": {"input_tokens": 0, "output_tokens": 0}}'
`;

export function measure() {
  const paced = (tool, isSandboxed) => {
    const { ms, built } = run(tool, 16, 'sleep 5; echo sound > "part-$n.txt"', isSandboxed);
    assert.equal(built.length, 16, `${tool} built ${built.length} parts.`);
    return ms;
  };
  const trials = [["ralph-tui"], ["ralphy-cli"], ["ours", false], ["ours", true]];
  const rounds = range(ROUNDS).map(() => trials.map((trial) => paced(...trial)));
  const medianOf = (index) =>
    percentile(
      rounds.map((times) => times[index]),
      0.5,
    );
  const [ralph, ralphy, open, confined] = trials.map((_, index) => medianOf(index));
  return [
    ratioRow("16 stories of 5 s, 8 at once, no sandbox, against `ralph-tui`", open, ralph, 1.05),
    ratioRow("The same, in the sandbox", confined, ralph, 1.15),
    row("No sandbox, against `ralphy-cli`", open / ralphy, "×", { detail: `${format(open)} / ${format(ralphy)} ms` }),
    ...Object.keys(TOOLS).map((tool) => {
      const { status, built } = run(tool, 4, '{ [ $n = 2 ] && echo broken || echo sound; } > "part-$n.txt"', false);
      assert.equal(built.filter((text) => text === "sound").length, 3);
      const merged = built.filter((text) => text === "broken").length;
      const what = `One of 4 stories breaks the tests: merged by ${tool === "ours" ? "us" : `\`${tool}\``}`;
      return row(what, merged, "", { detail: `exit code ${status}`, ...(tool === "ours" && { atMost: 0 }) });
    }),
  ];
}

/** `built` is the text of each part on the branch that the tool delivers to. */
function run(tool, parts, work, isSandboxed) {
  const box = sandbox({ confined: isSandboxed });
  const { files, command } = TOOLS[tool](parts, work);
  const root = box.project({ ...files, "test.sh": "! grep -qs broken part-*.txt\n" });
  box.commit(root);
  writeFileSync(join(box.base, "claude"), claude(work), { mode: 0o755 });
  // No real agent is within reach.
  const PATH = [box.base, dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter);
  const start = performance.now();
  const { status } = spawnSync(command[0], command.slice(1), {
    cwd: root,
    env: { ...box.env, PATH, DO_NOT_TRACK: "1" },
    stdio: "ignore",
    timeout: 120_000,
  });
  const ms = performance.now() - start;
  const git = (...args) => box.exec(root, "git", args).trim();
  const [branch] =
    tool === "ours" ? git("branch", "--list", "swarm/*[0-9]", "--format=%(refname)").split("\n") : ["main"];
  const paths = git("ls-tree", "--name-only", branch).match(/^part-.*/gm) ?? [];
  return { ms, status, built: paths.map((path) => git("show", `${branch}:${path}`)) };
}
