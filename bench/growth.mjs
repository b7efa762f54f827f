// How `status` and `check` grow with the plan, from process start to exit.
import assert from "node:assert/strict";
import { medianMs } from "./support/measure.mjs";
import { longPlan } from "./support/plans.mjs";
import { sandbox } from "./support/sandbox.mjs";
import { ratioRow, row } from "./support/table.mjs";

/** Each is repeated to fill a file, in search of a pattern that backtracks. */
const ODD_TEXTS = [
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

export async function measure() {
  const box = sandbox();
  const [small, medium, large] = [100, 1000, 10_000].map((count) =>
    box.project(longPlan(count, { done: count / 2, chained: true })),
  );
  const rows = [];
  for (const [command, answer] of Object.entries({ status: /Stories: 50+ of 100+ done/, check: /Passed/ })) {
    const on = (root) => () => {
      assert.match(box.cli(root, command), answer);
    };
    const ms = await medianMs(3, { small: on(small), medium: on(medium), large: on(large) });
    rows.push(
      row(`\`${command}\`, 100 stories`, ms.small, "ms"),
      row(`\`${command}\`, 1,000 stories`, ms.medium, "ms", { atMost: 1000 }),
      ratioRow(`\`${command}\`, 10,000 stories against 1,000`, ms.large, ms.medium, 10),
    );
  }
  return [...rows, oddText(box)];
}

function oddText(box) {
  function statusMs(fragment, size) {
    const text = `${fragment.repeat(size / fragment.length)}x`;
    const root = box.project({
      "docs/prd.md": `- FR1: ${text}`,
      "docs/epics.md": `### Story 1.1: a\n**Prerequisites:** ${text}`,
      "docs/sprint-status.yaml": `development_status:\n${text}`,
    });
    const start = performance.now();
    box.cli(root, "status");
    return performance.now() - start;
  }
  const times = ODD_TEXTS.map((text) => ({ small: statusMs(text, 25_000), large: statusMs(text, 200_000) }));
  const [worst] = times.toSorted((a, b) => b.large / b.small - a.large / a.small);
  return ratioRow(`\`status\`, 8 times the odd text, worst of ${times.length} kinds`, worst.large, worst.small, 8);
}
