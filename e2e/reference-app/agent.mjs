// A scripted developer and reviewer for the reference app, for the `command` runtime. It calls no model.
// Usage: node agent.mjs [--next-number]
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { BMAD_AGENT, BMAD_TASK, BMAD_STORY = "", BMAD_ATTEMPT, BMAD_RESULT, BMAD_INPUT } = process.env;
const MIGRATIONS = "backend/migrations";
const story = join(import.meta.dirname, "stories", BMAD_STORY);

const answer = (result) => writeFileSync(BMAD_RESULT, JSON.stringify(result));
const list = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/** Writes the story's files, and then those of `stories/<id>@<attempt>`, if a test has put any there. */
function develop() {
  cpSync(story, ".", { recursive: true });
  if (existsSync(`${story}@${BMAD_ATTEMPT}`)) cpSync(`${story}@${BMAD_ATTEMPT}`, ".", { recursive: true });
  if (process.argv.includes("--next-number")) list(join(story, MIGRATIONS)).forEach(takeNextNumber);
  console.log(`Built story ${BMAD_STORY}.`);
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
  const { criteria = [], tests = [] } = BMAD_INPUT ? JSON.parse(readFileSync(BMAD_INPUT, "utf8")) : {};
  const testsOf = (number) => tests.map(({ id }) => id).filter((id) => id.includes(`AC${number} `));
  answer({
    verdict: "approve",
    findings: [],
    criteria: criteria.map(({ id }, index) => ({ id, tests: testsOf(index + 1) })),
  });
}

if (BMAD_AGENT === "developer" && BMAD_STORY) develop();
else if (BMAD_AGENT === "reviewer") review();
else answer({ blocker: `The scripted agent has no part for ${BMAD_TASK}.` });
