import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { openProject } from "./project.js";

it("finds a story, keeps what was chosen and typed, and starts no run by accident", async () => {
  const { box, page, press, follow, see, audit } = await openProject(12, "");
  await follow("Stories");
  await press("Show all 12");
  await follow("Greet room 12");
  await see("The room is greeted.");
  await audit("story");
  await page.goBack();
  await see("Show fewer");
  await page.getByLabel("Find a story").fill("1-1");
  await page.getByRole("heading", { name: "Backlog 1", exact: true }).waitFor();
  await page.getByLabel("Find a story").fill("teapot");
  await see("No story matches.");

  const sprint = (lines: string) => box.write({ "docs/sprint-status.yaml": `development_status:\n${lines}` });
  sprint("<<<<<<< ours\n  2-1-a: done\n=======\n  2-1-a: backlog\n>>>>>>> theirs\n");
  await see("A merge conflict is unresolved", page.getByRole("alert"));
  await audit("board-error");
  sprint("  2-1-a: done\n  2-2-b: done\n");
  box.commit();

  await page.getByRole("button", { name: "Start a run" }).dblclick();
  await page.getByRole("dialog").getByLabel("Epic").selectOption("2");
  await press("Start run");
  await see("Epic 2 is done");
  await press("A new request");
  const request = page.getByLabel("What do you want?");
  await request.fill("   ");
  await press("Start run");
  await request.fill("Wave too");
  await press("Unfinished stories");
  await press("A new request");
  await page.reload();
  await press("Start a run");
  expect(await request.inputValue()).toBe("Wave too");

  // The first run of the tests holds up the preparation until it is ended.
  const [started, ended] = ["started", "ended"].map((name) => join(box.home, name));
  const test = `trap 'touch ${ended}' TERM; touch ${started}; sleep 600 & wait`;
  box.write({ "swarm.yaml": box.read("swarm.yaml").replace('"test":"true"', `"test":"${test}"`) });
  box.commit();
  await press("Unfinished stories");
  await press("Start run");
  await expect.poll(() => box.exists(started), { timeout: 60_000 }).toBe(true);
  await page.keyboard.press("Escape");
  await expect.poll(() => box.exists(ended), { timeout: 60_000 }).toBe(true);
  expect((await runCli(box, "runs", "--json")).json()).toEqual({ runs: [] });
});
