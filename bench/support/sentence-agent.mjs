// Plans the reference app for sentence.mjs, and leaves its stories to that app's own script. It saves what it is sent in
// the folder that it is given.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { BMAD_AGENT, BMAD_TASK, BMAD_ATTEMPT, BMAD_STORY, BMAD_OUTPUT, BMAD_RESULT } = process.env;
const PROJECT = join(import.meta.dirname, "../../e2e/reference-app/project");
writeFileSync(join(process.argv[2], `${BMAD_TASK}.${BMAD_AGENT}.${BMAD_ATTEMPT}.${process.pid}`), readFileSync(0));
const answer = (value) => writeFileSync(BMAD_RESULT, JSON.stringify(value));
const planned = (name) => readFileSync(join(PROJECT, "_bmad-output/planning-artifacts", `${name}.md`), "utf8");

const DOCUMENTS = {
  prd: () => planned("prd"),
  architecture: () => planned("architecture").replace("## Components", "**Services:** postgres\n\n## Components"),
  // The first story also lays the app out, so the others wait for it.
  epics: () => planned("epics").replace(/(?<=Story 1\.2[^]*Prerequisites:\*\* )None/g, "Story 1.1"),
};

const SCENARIOS = {
  "qa-1": `test("1.2 AC1 a room gets a kettle", async ({ request }) => {
  await request.post(\`/api/rooms/\${await newRoom(request)}/equipment\`, { data: { name: "kettle" } }).then((added) => expect(added.status()).toBe(201));
});`,
  "qa-2": `test("2.1 AC1 the page says the seats", async ({ page, request }) => {
  await newRoom(request);
  await page.goto("/");
  await expect(page.getByText("Den 5 seats").first()).toBeVisible({ timeout: 3000 });
});`,
};

if (BMAD_TASK === "rating") {
  answer({
    entry: "requirements",
    scope: "medium",
    vagueness: "low",
    risk: "low",
    codebase: "low",
    dependencies: "low",
  });
} else if (BMAD_TASK in DOCUMENTS) {
  writeFileSync(BMAD_OUTPUT, DOCUMENTS[BMAD_TASK]());
} else if (BMAD_TASK in SCENARIOS && BMAD_AGENT === "qa") {
  mkdirSync("e2e/qa-scenarios", { recursive: true });
  writeFileSync(
    `e2e/qa-scenarios/epic-${BMAD_TASK.slice(3)}.scenario.mjs`,
    `import { expect, test } from "@playwright/test";

const newRoom = async (request) => (await (await request.post("/api/rooms", { data: { name: "Den", seats: 5 } })).json()).id;

${SCENARIOS[BMAD_TASK]}
`,
  );
  if (BMAD_OUTPUT) writeFileSync(BMAD_OUTPUT, "# Test report\n\nOne scenario was written.\n");
} else {
  if (BMAD_AGENT === "developer" && BMAD_STORY === "1.1") {
    cpSync(PROJECT, ".", { recursive: true, filter: (path) => !path.includes("_bmad-output") });
  }
  await import("../../e2e/reference-app/agent.mjs");
}
