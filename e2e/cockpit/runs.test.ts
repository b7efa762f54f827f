import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it } from "vitest";
import { startCli } from "../support/cli.js";
import { createSandbox } from "../support/sandbox.js";
import { openCockpit } from "./browser.js";
import { openProject } from "./project.js";

it("shows the example's run from demo --serve, to its merge and its evidence", { timeout: 400_000 }, async () => {
  const { child } = startCli(createSandbox(), ["demo", "--serve", "--json", "--pace", "300"]);
  const demo = JSON.parse((await once(createInterface({ input: child.stdout }), "line"))[0]);
  const { page, press, follow, see, audit } = await openCockpit(demo, `/p/fairshare/runs/${demo.id}`);
  const task = page.getByRole("region", { name: "Task", exact: true });

  await see("Running");
  await page.getByRole("button", { name: /1\.2 · Done · attempt 2/ }).click();
  await see("The tests failed", task);
  await page.getByRole("button", { name: "Merge", exact: true }).waitFor();
  await audit("run");
  await press("Changes");
  await page.reload();
  await see("src/split.js", task);
  const keyword = task.locator(".hljs-keyword").first();
  expect(await keyword.evaluate((element) => getComputedStyle(element).display)).toBe("inline");
  await audit("run-changes");
  await press("Tests");
  await see("node --test passed.", task);
  await see("Attempt 1 · Test", task);
  await press("Proof");
  await see(/^Proven:/, task);
  await audit("run-proof");
  await press("Review");
  await see("The reviewer approved it.");
  await press("Timeline");
  await press("Time");
  await audit("run-timeline");
  await press("Report");
  await audit("run-report");

  await page.getByRole("link", { name: "Dashboard" }).click();
  await see("5 stories are built, and ready to merge.");
  await audit("dashboard-waiting");
  await follow("Review and merge");
  await press("Merge");
  await press("Merge run");
  await see(/^Merged$/);
  expect(existsSync(join(demo.folder, "src/cli.js"))).toBe(true);
  await follow("Stories");
  await page.getByRole("heading", { name: "Done 5" }).waitFor();
  await audit("stories");
  await follow("Trace");
  await see("1.2 · proven");
  await audit("trace");

  const prd = join(demo.folder, "artifacts/planning/prd.md");
  writeFileSync(prd, readFileSync(prd, "utf8").replace("at most one cent", "at most two cents"));
  // FR3, and NFR1, which has the same story.
  await press("Stale 2");
  await see("at most two cents");
});

it.each(["chromium", "firefox"] as const)(
  "starts a run, answers it, cancels it and resumes it, in %s",
  async (browser) => {
    const { box, page, press, follow, see, audit } = await openProject(
      1,
      `case "$(cat)" in *Formal*) ;; *) [ "$BMAD_AGENT" = developer ] && { echo '{"question":"Which tone?","options":["Formal","Casual"]}' > "$BMAD_RESULT"; exit; } ;; esac
[ -e "$HOME/go" ] || { echo soon > draft.txt; echo "Thinking it over."; exec sleep 600; }`,
      {},
      browser,
    );
    await press("Start a run");
    await audit("start-run");
    await press("Start run");
    await see("Which tone?");
    await audit("run-question");
    await page.getByRole("link", { name: "Dashboard" }).click();
    await follow("Decide");
    await press("Formal");
    await see("Thinking it over.");
    await press("Changes");
    await see("draft.txt");
    await press("Cancel");
    await press("Cancel run");
    await see(/^Cancelled$/);

    box.write({ [join(box.home, "go")]: "" });
    await press("Resume");
    await press("Resume run");
    await page.getByRole("button", { name: "Merge", exact: true }).waitFor();
    await see("$0.25", page.getByRole("region", { name: "Task", exact: true }));
    await follow("Runs");
    await see("Build 1 story");
    await audit("runs");
  },
);

it("shows the document that a request's run wants approved, and sends it back", async () => {
  const { box, page, press, see, audit } = await openProject(
    0,
    `case "$(cat)" in *"Add Welsh"*) echo "- **FR9:** A caller can greet in Welsh." >> "$HOME/prd.md" ;; esac
[ "$BMAD_AGENT" = architect ] && exec sleep 600`,
    { quality: { require_proof: false, require_human_approval: ["prd"] } },
  );
  await press("Start a run");
  await page.getByLabel("What do you want?").fill("Greet our guests");
  await page.getByLabel("Kind of work").selectOption("requirements");
  await press("Start run");
  const document = page.getByRole("region", { name: "The document to approve" });
  await see("Greeter PRD", document);
  await audit("run-approval");
  await page.getByLabel("Or say what to change").fill("Add Welsh");
  await press("Send it back");
  await see("greet in Welsh", document);

  const path = await page.getByText("To edit it first").locator("code").innerText();
  const written = box.read(path);
  box.write({ [path]: "# Greeter\n\nTo be written.\n" });
  await see("To be written.", document);
  await press("Approve");
  await see("It did not pass its gate.");
  box.write({ [path]: written });
  await see("greet in Welsh", document);
  await press("Approve");
  await page.getByRole("button", { name: /architecture.*Working/i }).waitFor();
});

it("keeps a run of 100 stories readable", async () => {
  const { page, press, see, audit } = await openProject(
    100,
    `case "$BMAD_STORY" in 3.1) exit 1 ;; 1.1|2.1) ;; *) exec sleep 600 ;; esac`,
  );
  await press("Start a run");
  await press("Start run");
  await see("2 done");
  await see("1 failed");
  const stories = page.getByRole("button", { name: /^Story \d+\.\d+:/ });
  expect(await stories.count()).toBe(100);
  await audit("run-100");
  const frame = await page.getByRole("region", { name: "Tasks" }).boundingBox();
  const boxes = await stories.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const isInView = ({ left, right, top, bottom }) =>
    left >= frame.x && right <= frame.x + frame.width && top >= frame.y && bottom <= frame.y + frame.height;
  expect(boxes.filter((box) => !isInView(box) || box.width < 34)).toEqual([]);

  await page.getByRole("button", { name: /^Story 4\.1:/ }).click();
  await page
    .getByRole("button", { name: /^Story 1\.2:/ })
    .and(page.locator(".needed"))
    .waitFor();

  await press("List");
  await page.getByLabel("Find a task or a state").fill("room 100");
  await page.getByRole("button", { name: /Story 10\.10/ }).click();
  await see("It starts when these are done");
});
