import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { openProject } from "./project.js";

it("goes from the next step to its run, shows the failed card whole, and says why on the story's page", async () => {
  const { box, page, press, follow, see, audit } = await openProject(6, `[ "$BMAD_STORY" = 1.6 ] && exit 1`);
  // A chain, which is taller than the graph's frame.
  let previous = 0;
  box.write({ "docs/epics.md": box.read("docs/epics.md").replace(/(?<=\*\* Story 1\.)1/g, () => String(++previous)) });
  box.commit();
  // The answer comes late, after the overview has heard of the run and replaced its button.
  await page.route("**/project/runs", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const response = await route.fetch();
    await page.getByText("Build with agents").waitFor({ state: "detached" });
    await route.fulfill({ response });
  });
  await press("Build with agents");
  await press("Start run");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  const card = page.getByRole("button", { name: /1\.6 · Failed/ });
  await audit("run-six");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.reload();
  const isInside = () =>
    card.evaluate((element) => {
      const [own, frame] = [element, element.closest(".graph-frame")].map((each) => each.getBoundingClientRect());
      return (
        own.left >= frame.left &&
        own.right <= frame.right &&
        own.top >= frame.top &&
        own.bottom <= Math.min(frame.bottom, innerHeight)
      );
    });
  await expect.poll(isInside).toBe(true);

  await follow("Stories");
  await see("Failed", page.getByRole("listitem").filter({ hasText: "Greet room 6" }));
  await page.getByLabel("Find a story").fill("6 greet");
  await page.getByRole("heading", { name: "Backlog 1", exact: true }).waitFor();
  await follow("Stories");
  await page.getByRole("heading", { name: "Backlog 6", exact: true }).waitFor();
  expect(await page.getByLabel("Find a story").inputValue()).toBe("");
  await follow("Greet room 6");
  await see(/exit|code 1/, page.getByRole("status").filter({ hasText: "The last run could not build it." }));
  await audit("story-failed");
  await follow("See the run");
  await see("Story 1.6", page.getByRole("region", { name: "Task", exact: true }));
});

it("approves the epics inside a PRD apart from it, and follows a stream that is restored elsewhere", async () => {
  const { box, page, press, follow, see, audit } = await openProject(1, "");
  box.write({ "docs/prd.md": `${box.read("docs/prd.md")}\n${box.read("docs/epics.md")}` });
  box.git("rm", "--quiet", "docs/epics.md");
  box.commit();
  await page.reload();
  await follow("Epics document");
  const gate = page.getByRole("complementary", { name: "Gate" });
  await see("Epics document", gate);
  await audit("document-epics");
  expect((await page.locator(".markdown").boundingBox()).width).toBeGreaterThan(600);
  await press("Approve");
  await see(/^Approved$/, gate);
  const { prd, epics } = (await runCli(box, "status", "--json")).json().artifacts;
  expect([prd.state, epics.state]).toEqual(["ready", "approved"]);

  await runCli(box, "stream", "create", "tea", "--no-worktree");
  await runCli(box, "stream", "archive", "tea", "--outcome", "abandoned");
  await page.getByRole("link", { name: "Dashboard" }).click();
  await page.getByText("1 archived stream").click();
  await follow("tea");
  await see("This stream is archived");
  await runCli(box, "stream", "restore", "tea");
  await page.getByRole("button", { name: "Archive…" }).waitFor();
  expect(page.url()).toMatch(/\/s\/tea$/);
});
