import { it } from "vitest";
import { runCli, serve } from "../support/cli.js";
import { epic, filesOf, PRD, STORIES } from "../support/greeter.js";
import { type Script, startModel } from "../support/model.js";
import { createSandbox } from "../support/sandbox.js";
import { answer, say, write } from "../support/steps.js";
import { openCockpit, tabTo } from "./browser.js";

const PLAN = "_bmad-output/planning-artifacts";

/** It builds story 1.2, and as its reviewer names the test that the brief lists. */
const team: Script = ({ prompt }) => {
  if (!/## Your task\n\nReview/.test(prompt)) {
    return [...Object.entries(filesOf(STORIES[1])).map(([path, text]) => write(path, text)), say("It welcomes.")];
  }
  const tests = [...prompt.matchAll(/^- "(.+)": (?:needs|kills|fails|runs)/gm)].map(([, id]) => id);
  return [answer({ verdict: "approve", findings: [], criteria: [{ id: "AC1", tests }] })];
};

it("goes by keyboard alone through every view, after a real agent's run on a BMAD layout", async () => {
  const box = createSandbox({ agents: ["claude"], model: await startModel(team) });
  box.write({
    ...filesOf(STORIES[0]),
    [`${PLAN}/prd.md`]: PRD,
    [`${PLAN}/epics.md`]: `# Epics\n${epic(1, "Greet guests")}`,
    "_bmad-output/implementation-artifacts/sprint-status.yaml":
      "development_status:\n  1-1-add-tidy: done\n  1-2-add-welcome: backlog\n  1-3-add-farewell: done\n",
    "swarm.yaml": "methodology:\n  phases:\n    delivery:\n      enabled: false\n",
  });
  box.commit();
  await runCli(box, "project", "add");
  const { page, reach, see, audit } = await openCockpit(await serve(box));
  await reach("link", "Trunk");
  await reach("button", "Build with agents");
  await reach("button", "Start run");
  await page.getByRole("button", { name: "Merge", exact: true }).waitFor();
  await reach("button", /Add welcome/);
  await reach("button", "Proof");
  await see(/^Proven:/);
  await reach("button", "Timeline");
  await see("Merge queue");
  await reach("button", "Time");
  await see("Working: developer");
  await reach("button", "Merge");
  await reach("button", "Merge run");
  await see(/^Merged$/);

  await reach("link", "Trace");
  await tabTo(page, page.getByRole("table").getByText("1 test", { exact: true }));
  await page.keyboard.press("Enter");
  await see("welcome", page.locator("details"));
  await reach("link", "1.2 · proven");
  await page.getByRole("row", { name: /welcome.* Fails Passes/ }).waitFor();
  await audit("story-proof");

  box.write({
    [`${PLAN}/prd.md`]: PRD.replace("a welcome", "a warm welcome").replace("a farewell", "a fond farewell"),
  });
  box.commit("Be kinder");
  await reach("link", "See what changed");
  await see("warm", page.locator("ins").first().locator(".."));
  await see("Stale", page.getByRole("listitem").filter({ hasText: "FR2" }));
  await see("Done, with no evidence", page.getByRole("listitem").filter({ hasText: "FR3" }));
  await audit("changes");

  for (const [link, sight] of [
    ["Stories", "FR2 changed"],
    ["Documents", "All findings"],
    ["Ready PRD", "a warm welcome"],
    ["Runs", "Build 1 story"],
    ["Chats", "No conversations yet"],
    ["Settings", "Preferences"],
    ["Resources", "swarm/developer"],
    ["Configuration", "run.max_attempts"],
    ["project", "Recent runs"],
    ["Changes", "Done, with no evidence"],
  ]) {
    await reach("link", link);
    await see(sight);
  }
  await reach("button", "Rebuild 2 stories");
  await reach("button", "Start run");
  await see("Build 2 stories");
});
