import type { BriefInput } from "./input.js";
import { bullets, fenced, type Part } from "./parts.js";

const EXAMPLE = `import { expect, test } from "@playwright/test";

test("1.2 AC3 a lent book leaves the shelf", async ({ page, request }) => {
  await request.post("/api/books", { data: { title: "Tidal Charts" } });
  await page.goto("/books");
  await page.getByRole("button", { name: "Lend Tidal Charts" }).click();
  await expect(page.getByText("Tidal Charts is lent")).toBeVisible();
});`;

/** How QA writes scenarios, and when one counts. Never left out. */
export function scenariosPart({ scenarios, stories }: BriefInput): Part {
  if (!scenarios) return { title: "Scenarios", text: "" };
  const { folder, forApp, canTry, upheld = [], isLaterRound } = scenarios;
  const how = forApp
    ? [
        `Write them as \`@playwright/test\` files named \`${folder}/<name>.scenario.mjs\`. Use \`page\` for what a person sees, and \`request\` for an API. We start the app on empty services and set \`baseURL\`, so write only paths. Install nothing, and add no Playwright settings.`,
        fenced(EXAMPLE, "js"),
        canTry ? `To try them, as we will: \`$BMAD_FILES/app scenarios\`, with or without the names of files.` : "",
      ]
    : [
        `Write them for the project's own test runner, in ${folder}/. Drive the product only as its user can: through its command line, or its public exports.`,
      ];
  const rules = [
    stories.length > 0
      ? "Begin each title with what it shows: a story and the number of its criterion, as in `1.2 AC3`, or a requirement, as in `FR7`. Where a name must be an identifier, write `test_1_2_ac3_…`. A criterion with no scenario is reported as not seen."
      : "Give each a title that says which part of the request it shows.",
    "Choose inputs of your own, and none that the developers' tests use. Each scenario makes the data that it needs, under names that no other uses.",
    "One counts only if it asserts something, is not skipped or expected to fail, mocks no part of the product, and fails on the code as it was before this work.",
    "Leave a scenario that fails because the product is wrong just as it is. We run them all, and each failure goes to a developer, so it needs no finding from you.",
    "Keep the scenarios that are there already. Change no product code.",
  ];
  const later = isLaterRound
    ? "A developer has since worked on the scenarios that failed. Keep those as they are. For each of their criteria, add a scenario with a new title and new inputs: code that only answers a known test must not pass."
    : "";
  const disputed =
    upheld.length > 0
      ? `These were disputed, and found to be wrong. Correct or remove each:\n\n${bullets(upheld.map(({ scenario, reason }) => `${scenario}: ${reason}`))}`
      : "";
  return { title: "Scenarios", text: [...how, bullets(rules), later, disputed].filter(Boolean).join("\n\n") };
}

export function picturesPart({ pictures = [] }: BriefInput): Part {
  const listed = bullets(pictures.map(({ of, file }) => `${of}: ${file}`));
  return { title: "Pictures of the running app, for you to look at", text: listed };
}
