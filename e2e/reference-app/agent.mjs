// A scripted developer, reviewer and QA for the reference app, for the `command` runtime. It calls no model.
// Usage: node agent.mjs [--next-number]
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { BMAD_AGENT, BMAD_TASK, BMAD_STORY = "", BMAD_ATTEMPT, BMAD_RESULT, BMAD_INPUT, BMAD_OUTPUT } = process.env;
const MIGRATIONS = "backend/migrations";
const story = join(import.meta.dirname, "stories", BMAD_STORY || BMAD_TASK);

const answer = (result) => writeFileSync(BMAD_RESULT, JSON.stringify(result));
const list = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/** Writes the story's files, and then those of `stories/<id>@<attempt>`, if a test has put any there. */
function develop() {
  for (const folder of [story, `${story}@${BMAD_ATTEMPT}`].filter(existsSync)) {
    cpSync(folder, ".", { recursive: true });
    for (const path of readdirSync(folder, { recursive: true })) {
      if (statSync(path).isFile() && statSync(path).size === 0) rmSync(path);
    }
  }
  if (process.argv.includes("--next-number")) list(join(story, MIGRATIONS)).forEach(takeNextNumber);
  console.log(`Finished ${BMAD_TASK}.`);
}

/** As a real developer would, which makes stories that are built at once clash. */
function takeNextNumber(file) {
  const name = file.slice(3);
  const others = list(MIGRATIONS).filter((each) => !each.endsWith(name));
  const number = String(Math.max(...others.map((each) => Number.parseInt(each, 10))) + 1).padStart(3, "0");
  for (const mine of list(MIGRATIONS).filter((each) => each.endsWith(name))) {
    renameSync(join(MIGRATIONS, mine), join(MIGRATIONS, number + name));
  }
}

/** Approves anything. The title of each of a story's tests begins with its criterion, as in "AC1". */
function review() {
  const { criteria = [], tests = [], unreached = [] } = BMAD_INPUT ? JSON.parse(readFileSync(BMAD_INPUT, "utf8")) : {};
  const testsOf = (number) => tests.map(({ id }) => id).filter((id) => id.includes(`AC${number} `));
  answer({
    verdict: "approve",
    findings: [],
    criteria: criteria.map(({ id }, index) => ({ id, tests: testsOf(index + 1) })),
    excused: unreached.map(({ id }) => ({ id, reason: "It looks right." })),
  });
}

if (BMAD_OUTPUT) writeFileSync(BMAD_OUTPUT, `# Report\n\nThe scripted agent found nothing in ${BMAD_TASK}.\n`);
if (BMAD_AGENT === "qa" || (BMAD_AGENT === "developer" && existsSync(story))) develop();
else if (BMAD_AGENT === "reviewer") review();
else answer({ blocker: `The scripted agent has no part for ${BMAD_TASK}.` });
