// Whether reading stays linear on text that is not a plan: `status` on one fragment repeated, at two sizes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { CLI, medianMs, report, scratch, writeFiles } from "./measure.mjs";

const FRAGMENTS = [
  " ",
  "**a",
  "[a](",
  "(",
  "<!--",
  "- ",
  "> a\nb\n",
  "|a|b|\n",
  "1-",
  "FR1-",
  "- FR1: a\n",
  "Story 1.1, ",
  "### Story 1.1: a\n",
  "  1-1-a:\n",
  "{",
];
const SMALL = 25_000;
const FACTOR = 8;

const { base, env } = scratch();

function timeOf(fragment, size) {
  const root = join(base, "project");
  const text = fragment.repeat(size / fragment.length);
  writeFiles(root, {
    "docs/prd.md": `- FR1: ${text}x`,
    "docs/epics.md": `### Story 1.1: a\n**Prerequisites:** ${text}x`,
    "docs/sprint-status.yaml": `development_status:\n${text}x`,
  });
  const options = { env, stdio: "ignore" };
  return medianMs(() => execFileSync(process.execPath, [CLI, "-C", root, "status"], options), 1);
}

let worst = 0;
for (const fragment of FRAGMENTS) {
  worst = Math.max(worst, (await timeOf(fragment, SMALL * FACTOR)) / (await timeOf(fragment, SMALL)));
}
report(`\`status\` on ${FACTOR} times as much odd text, worst of ${FRAGMENTS.length} kinds`, worst, "times", FACTOR);
