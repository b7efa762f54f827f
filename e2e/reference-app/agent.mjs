// A scripted developer, reviewer and QA for the reference app, for the `command` runtime. It calls no model.
// Usage: node agent.mjs [--next-number]
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const { BMAD_AGENT, BMAD_TASK, BMAD_STORY = "", BMAD_ATTEMPT, BMAD_RESULT, BMAD_INPUT, BMAD_OUTPUT } = process.env;
const MIGRATIONS = "backend/migrations";
const story = join(import.meta.dirname, "stories", BMAD_STORY || BMAD_TASK);

const answer = (result) => writeFileSync(BMAD_RESULT, JSON.stringify(result));
const read = (path) => readFileSync(path, "utf8");
const list = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/** Copies a folder over the checkout. An empty file stands for one that is removed. */
function write(folder) {
  if (!existsSync(folder)) return;
  cpSync(folder, ".", { recursive: true });
  for (const path of readdirSync(folder, { recursive: true })) {
    if (statSync(path).isFile() && statSync(path).size === 0) rmSync(path);
  }
}

/** Writes the story's files, and then those of `stories/<id>@<attempt>`, if a test has put any there. */
async function develop() {
  const { held, needs, told = {} } = existsSync(`${story}.json`) ? JSON.parse(read(`${story}.json`)) : {};
  const brief = read(0);
  const isCued = held || needs || Object.keys(told).length > 0;
  // With cues it writes the story only once, so that work which is lost stays lost.
  if (!isCued || !/^## The user's (instructions|answers)/m.test(brief)) write(story);
  if (held) console.log("Begun, and held.");
  while (held && !existsSync(`${story}.released`)) await setTimeout(100);
  if (needs && !read(needs.file).includes(`${needs.key}=`)) {
    return answer({ blocker: `${needs.file} has no ${needs.key}.` });
  }
  for (const { path, from, to } of Object.keys(told).flatMap((text) => (brief.includes(text) ? told[text] : []))) {
    writeFileSync(path, read(path).replaceAll(from, to));
  }
  write(`${story}@${BMAD_ATTEMPT}`);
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
  const {
    criteria = [],
    tests = [],
    unreached = [],
    changedTests = [],
  } = BMAD_INPUT ? JSON.parse(read(BMAD_INPUT)) : {};
  const testsOf = (criterion) => tests.map(({ id }) => id).filter((id) => id.includes(`${criterion} `));
  answer({
    verdict: "approve",
    findings: [],
    criteria: criteria.map(({ id }) => ({ id, tests: testsOf(id) })),
    accepted: changedTests.map(({ id }) => ({ test: id, reason: "The story asks for it." })),
    excused: unreached.map(({ id }) => ({ id, reason: "It looks right." })),
  });
}

if (BMAD_OUTPUT) writeFileSync(BMAD_OUTPUT, `# Report\n\nThe scripted agent found nothing in ${BMAD_TASK}.\n`);
if (BMAD_AGENT === "qa" || (BMAD_AGENT === "developer" && existsSync(story))) await develop();
else if (BMAD_AGENT === "reviewer") review();
else answer({ blocker: `The scripted agent has no part for ${BMAD_TASK}.` });
