// Plays every role for feature.mjs, right at the first attempt, and saves what it is sent in the folder that it is given.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { BMAD_AGENT, BMAD_TASK, BMAD_ATTEMPT, BMAD_STORY, BMAD_INPUT, BMAD_OUTPUT, BMAD_RESULT } = process.env;
writeFileSync(join(process.argv[2], `${BMAD_TASK}.${BMAD_AGENT}.${BMAD_ATTEMPT}.${process.pid}`), readFileSync(0));
const answer = (value) => writeFileSync(BMAD_RESULT, JSON.stringify(value));

const STORIES = {
  1.1: {
    name: "discount",
    title: "Take a percentage off",
    code: `export function discount(cents, percent) {
  if (!(percent >= 0 && percent <= 100)) throw new RangeError("The percentage must be from 0 to 100.");
  return cents - Math.round((cents * percent) / 100);
}`,
    good: ["1000, 15", "850"],
    bad: "1000, 101",
  },
  1.2: {
    name: "split",
    title: "Split the total",
    code: `export function split(cents, people) {
  if (!Number.isInteger(people) || people < 1) throw new RangeError("There must be at least one person.");
  const share = Math.floor(cents / people);
  return Array.from({ length: people }, (_, index) => (index < cents % people ? share + 1 : share));
}`,
    good: ["100, 3", "[34, 33, 33]"],
    bad: "100, 0",
  },
};

const storyText = ([id, { name, title, good, bad }]) => `### Story ${id}: ${title}

As a shopper, I want to ${title.toLowerCase()}, so that I know what to pay.

**Prerequisites:** None

**Acceptance Criteria:**

1. Given a total in cents, when I call \`${name}(${good[0]})\`, then it returns \`${good[1]}\`.
2. Given a number that is out of range, when I call \`${name}(${bad})\`, then it throws a \`RangeError\`.
`;

const testText = ({ name, good, bad }) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { ${name} } from "../src/${name}.js";

test("${name} works it out", () => assert.deepEqual(${name}(${good[0]}), ${good[1]}));
test("${name} refuses a bad number", () => assert.throws(() => ${name}(${bad}), RangeError));
`;

if (BMAD_TASK === "rating") {
  answer({ entry: "feature", scope: "low", vagueness: "low", risk: "low", codebase: "medium", dependencies: "low" });
} else if (BMAD_TASK === "epics") {
  writeFileSync(BMAD_OUTPUT, `# Epics\n\n## Epic 1: Paying\n\n${Object.entries(STORIES).map(storyText).join("\n")}`);
} else if (BMAD_AGENT === "developer") {
  const story = STORIES[BMAD_STORY];
  writeFileSync(`src/${story.name}.js`, `${story.code}\n`);
  writeFileSync(`test/${story.name}.test.js`, testText(story));
  console.log(`Added ${story.name} in src/${story.name}.js. Amounts are whole cents.`);
} else if (BMAD_AGENT === "reviewer") {
  const { criteria, tests } = JSON.parse(readFileSync(BMAD_INPUT, "utf8"));
  answer({
    verdict: "approve",
    findings: [],
    criteria: criteria.map(({ id }) => ({ id, tests: tests.map(({ id }) => id) })),
  });
} else if (BMAD_AGENT === "qa") {
  writeFileSync(BMAD_OUTPUT, "# Test report\n\nA discounted total was split three ways, and the shares added up.\n");
  answer({ verdict: "approve", findings: [] });
} else {
  throw new Error(`Nothing is scripted for ${BMAD_TASK}.`);
}
