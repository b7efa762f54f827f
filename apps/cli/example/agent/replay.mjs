// The demo's agent, for the `command` runtime. It calls no model: it plays back the files and answers in recording/.
// Usage: node replay.mjs [milliseconds to pause at each step]
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const { BMAD_AGENT, BMAD_TASK, BMAD_STORY, BMAD_ATTEMPT, BMAD_OUTPUT, BMAD_RESULT, BMAD_INPUT } = process.env;
const pace = Number(process.argv[2] ?? 0);
const recording = fileURLToPath(new URL("recording", import.meta.url));
const story = JSON.parse(readFileSync(join(recording, "stories.json"), "utf8"))[BMAD_STORY];

function answer(result) {
  writeFileSync(BMAD_RESULT, JSON.stringify(result));
}

/** Each attempt has a folder with the files that it changed. */
async function develop() {
  const attempts = Math.min(Number(BMAD_ATTEMPT), story.notes.length);
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const folder = join(recording, `story-${BMAD_STORY}`, String(attempt));
    for (const file of readdirSync(folder, { recursive: true })) {
      if (!statSync(join(folder, file)).isFile()) continue;
      cpSync(join(folder, file), file);
      if (attempt === attempts) await sleep(pace);
    }
  }
  console.log(story.notes[attempts - 1]);
}

/** This reviewer approves anything. The recording has one test for each criterion, in order. */
function approve(findings, message) {
  const { criteria, tests } = JSON.parse(readFileSync(BMAD_INPUT, "utf8"));
  answer({ verdict: "approve", findings, criteria: criteria.map(({ id }, at) => ({ id, tests: [tests[at].id] })) });
  console.log(message);
}

function report(name) {
  mkdirSync(dirname(BMAD_OUTPUT), { recursive: true });
  cpSync(join(recording, `${name}.md`), BMAD_OUTPUT);
  console.log("Wrote the report.");
}

await sleep(pace);
if (story && BMAD_AGENT === "developer") await develop();
else if (story && BMAD_AGENT === "reviewer") approve(story.findings, `Story ${BMAD_STORY} meets its criteria.`);
else if (BMAD_TASK === "final-review") approve([], "The stories fit together, and meet the PRD.");
else if (BMAD_AGENT === "qa") report("qa");
else if (BMAD_TASK === "retrospective") report(BMAD_TASK);
else answer({ blocker: `The demo has no recording of ${BMAD_TASK}. Set run.runtime in swarm.yaml to a real agent.` });
