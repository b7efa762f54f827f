import { expect, test } from "vitest";
import { project } from "./shell-project.js";

const DEFECT = `answer '{"verdict":"changes","findings":[{"severity":"high","message":"FR2 takes no card."}]}'`;

test("QA's defects become a fix with a commit of that name, and QA then tests again", async () => {
  const agent = `[ "$BMAD_AGENT" != qa ] || if [ -e src/qa-fix ]; then answer '{"verdict":"pass"}'; else ${DEFECT}; fi`;
  const box = project({ settings: { disabledPhases: [] }, agent });
  const { status, branch } = await box.run();
  expect([status, ...box.calls().slice(2, 6)]).toEqual([
    "done",
    "qa:qa:1",
    "developer:qa-fix:1",
    "reviewer:qa-fix:1",
    "qa:qa:2",
  ]);
  expect(box.brief("developer:qa-fix:1")).toMatch(/test-report-[^]*FR2 takes no card[^]*FR2: A buyer can pay/);
  expect(box.brief("qa:qa:2")).toContain("FR2 takes no card.");
  expect(box.git("log", "--format=%s", branch, "--", "src/qa-fix")).toBe("Fix the defects that QA found");
  expect(await box.report()).toMatch(/## QA\n[^#]*takes no card[^#]*Passed\./);
});

test("a report that says FAIL and gives no verdict keeps the work from being merged, until it passes", async () => {
  const agent = `[ "$BMAD_AGENT" != qa ] || { printf '# Report\\n\\nFAIL. Do not ship: it takes no card.\\n' > "$BMAD_OUTPUT"; exit; }`;
  const box = project({ settings: { disabledPhases: [] }, agent });
  const failed = await box.run({ merge: true });
  expect(failed).toMatchObject({ status: "failed", merge: null, reason: expect.stringContaining("Do not ship") });
  expect(box.calls().filter((call) => call.startsWith("qa:"))).toHaveLength(2);
  box.setAgent("");
  expect((await box.resume({ retry: true })).status).toBe("done");
  expect(await box.report()).toContain("It gave no verdict.");
});

test("each agent hears only what is meant for it, and the report has the developer's admission", async () => {
  const box = project({
    agent: `case "$WHO" in
      developer:1.1:1) touch broken; echo "Amounts are in cents."; exit;;
      developer:1.1:2) rm broken; answer '{"summary":"Mended.","unmet":["AC1: not on Sundays"]}';; esac`,
  });
  const { branch } = await box.run();
  expect(box.brief("reviewer:1.1:2")).toContain("Not met: AC1: not on Sundays");
  expect(box.brief("reviewer:1.1:2")).not.toContain("the widget is broken");
  expect(box.git("show", `${branch}:artifacts/implementation/evidence/story-1.1.json`)).toMatch(/in cents.*Mended/);
  expect(await box.report()).toMatch(/are not met\n\n.*not on Sundays/);
});

test("the final review's findings go to a developer", async () => {
  const box = project({
    settings: { disabledPhases: [] },
    agent: `[ "$WHO" != reviewer:final-review:1 ] || { answer '{"verdict":"changes","findings":[{"message":"No index."}]}'; exit; }`,
  });
  const { status, branch } = await box.run();
  expect([status, box.brief("developer:final-review:2")]).toEqual(["done", expect.stringContaining("No index.")]);
  expect(box.filesOn(branch)).toContain("src/final-review");
});
