// Runs on workers, with a real Temporal server and a shell script for an agent. All of them share this machine.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { longPlan } from "./support/plans.mjs";
import { CLI, sandbox } from "./support/sandbox.mjs";
import { format, row } from "./support/table.mjs";

const WORKER = fileURLToPath(new URL("../apps/worker/dist/bin.js", import.meta.url));
const SLOTS = 4;

export async function measure() {
  const chain = { stories: 10, chained: true, seconds: 0 };
  const [here, there] = [await run({ ...chain, workers: 0 }), await run({ ...chain, workers: 1 })];
  const times = [];
  for (const workers of [1, 2, 4]) times.push((await run({ stories: 64, seconds: 10, workers })).ms);
  const [one, two, four] = times;
  return [
    row("Time added to a job by a worker", (there.ms - here.ms) / there.jobs, "ms", {
      atMost: 1000,
      detail: `${there.jobs} jobs in a row`,
    }),
    row(`64 stories of 10 s, on 1 worker of ${SLOTS} slots`, one / 1000, "s"),
    row("On 2 workers", two / 1000, "s", { detail: `${format(one / two)} × as fast` }),
    row("On 4 workers", four / 1000, "s", { detail: `${format(one / four)} × as fast` }),
  ];
}

async function run({ stories, chained, seconds, workers }) {
  const agent = `if [ "$BMAD_AGENT" = reviewer ]
then echo '{"verdict": "approve", "findings": []}' > "$BMAD_RESULT"
else sleep ${seconds}; echo built > "story-$BMAD_STORY.txt"
fi`;
  const box = sandbox();
  const [temporal, repository] = [`127.0.0.1:${await freePort()}`, join(box.base, "shared.git")];
  const settings = {
    methodology: {
      quality: { require_proof: false },
      phases: { implementation: { parallel_devs: SLOTS * (workers || 1) }, delivery: { enabled: false } },
    },
    run: {
      runtime: "command",
      command: ["sh", "-c", agent],
      test: "true",
      ...(workers > 0 && { workers: { temporal, repository } }),
    },
  };
  const root = box.project({ ...longPlan(stories, { chained }), "swarm.yaml": JSON.stringify(settings) });
  box.commit(root);
  box.exec(root, "git", ["clone", "--bare", ".", repository]);

  const started = [];
  try {
    const flags = ["--temporal", temporal, "--repository", repository, "--slots", `${SLOTS}`];
    for (let count = 0; count < workers; count++) {
      started.push(await startWorker(count === 0 ? ["--dev", ...flags] : flags));
    }
    const began = performance.now();
    const output = await finish(spawn(process.execPath, [CLI, "run", "--json"], { cwd: root, env: box.env }));
    const ms = performance.now() - began;
    const files = box.exec(root, "git", ["ls-tree", "--name-only", JSON.parse(output).branch]);
    assert.equal(files.match(/^story-/gm).length, stories);
    // A worker prints a line for each job.
    return { ms, jobs: started.flatMap(({ said }) => said().match(/^(story-\S+|baseline): /gm) ?? []).length };
  } finally {
    for (const { child } of started.toReversed()) {
      child.kill();
      await once(child, "exit");
    }
  }
}

function startWorker(flags) {
  const { base, env } = sandbox();
  const child = spawn(process.execPath, [WORKER, ...flags], { cwd: base, env });
  let said = "";
  return new Promise((resolve, reject) => {
    child.once("close", () => reject(new Error(said)));
    child.stderr.on("data", (chunk) => {
      said += chunk;
      if (said.includes("is ready")) resolve({ child, said: () => said });
    });
  });
}

async function finish(child) {
  const [output, errors] = await Promise.all([child.stdout.toArray(), child.stderr.toArray()]);
  assert.match(output.join(""), /"branch"/, errors.join(""));
  return output.join("");
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
