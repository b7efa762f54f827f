import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { openCockpit } from "../cockpit/browser.js";
import { runCli, serve, startCli } from "../support/cli.js";
import { createReferenceApp } from "../support/reference-app.js";
import { answersOnlyItsTest, migrationLeftOut, page, routeNeverRegistered, scenarioFile } from "./faults.js";

it("catches and mends work that passes its tests and does not work, and shows it", { timeout: 900_000 }, async () => {
  const app = createReferenceApp({ delivery: true, browser: true });
  const api = [migrationLeftOut, routeNeverRegistered, answersOnlyItsTest];
  api.forEach(({ story }, index) => app.script(`1.${index + 1}`, story));
  app.script("qa-1-fix", Object.assign({}, ...api.map(({ fix }) => fix)));
  app.script("2.1", page.neverMounted);
  app.script("2.1", page.brokenBuild, 1);
  app.script("2.1", page.throwsOnLoad, 2);
  app.script("qa-2-fix", page.hardCoded);
  app.script("qa-2-fix-2", page.fix);
  for (const round of [1, 2, 3]) {
    app.script("qa-1", scenarioFile(1, round, api), round);
    app.script("qa-2", scenarioFile(2, round, [page]), round);
  }
  await runCli(app, "init", "--yes");
  expect(app.read("swarm.yaml")).toContain("start: (cd frontend && npm run build) && (cd backend && npm run start)");
  app.commit();

  const { json, exitCode, stderr } = await runCli(app, "run", "--epic", "1", "--story", "2.1", "--json");
  expect(exitCode, stderr).toBe(0);
  const { id, branch, stories, tasks } = json();
  expect(stories).toMatchObject(["1.1", "1.2", "1.3", "2.1"].map((story) => ({ id: story, acceptance: "passed" })));
  const task = (name: string) => tasks.find((each: { id: string }) => each.id === name);
  expect(task("story-2.1").setbacks).toMatchObject([
    { reason: expect.stringContaining("npm run build") },
    { reason: expect.stringMatching(/The app no longer works\. \/ throws an uncaught error: TypeError/) },
  ]);
  const defects = (name: string) => task(name).defects.map(({ message }: { message: string }) => message);
  expect(defects("qa-1-fix")).toEqual([
    expect.stringMatching(/^1\.1 AC1 fails: Given a free room[^]*Received: 500/),
    expect.stringMatching(/^1\.2 AC1 fails[^]*Received: 404/),
    expect.stringMatching(/^1\.3 AC1 fails[^]*Broken chair[^]*relation "bookings" does not exist/),
  ]);
  expect(defects("qa-2-fix")).toEqual([expect.stringMatching(/^2\.1 AC1 fails[^]*Studio 7 seats[^]*listitem: Attic/)]);
  expect(defects("qa-2-fix-2")).toEqual([expect.stringMatching(/^2\.1 AC1 fails[^]*Gallery 30 seats/)]);
  expect(app.git("ls-tree", "-r", "--name-only", branch)).toMatch(/epic-2\.scenario\.mjs/);
  expect(app.git("log", "--all", "--name-only", "--format=")).not.toMatch(/\.(png|zip)$/m);

  expect((await runCli(app, "logs", "qa-2")).stdout).not.toContain("sandbox blocked");

  const report = (await runCli(app, "report")).stdout;
  expect(report).toMatch(/\*\*2\.1 AC2\*\* .* \*\*Not seen\.\*\*/);
  const [, picture = "", trace = ""] =
    /and was then mended: .* \[Picture\]\((\S+)\) \[Trace\]\((\S+)\)/.exec(report) ?? [];
  expect([picture, trace].map((link) => existsSync(fileURLToPath(link)))).toEqual([true, true]);

  const preview = startCli(app, ["preview", "--json"]);
  const [line] = await once(createInterface({ input: preview.child.stdout }), "line");
  const { url } = JSON.parse(line);
  expect(await (await fetch(`${url}/api/rooms/1/equipment`)).json()).toEqual([]);
  preview.child.kill("SIGINT");
  expect((await preview.finished).exitCode).toBe(0);
  await expect(fetch(url)).rejects.toThrow("fetch failed");

  await runCli(app, "project", "add", ".");
  const cockpit = await openCockpit(await serve(app), `/p/project/runs/${id}?story=2.1&part=scenarios`);
  await cockpit.see("Caught, then mended");
  await cockpit.page
    .getByRole("img", { name: /Studio, says 7 seats/ })
    .first()
    .waitFor();
  await cockpit.audit("scenarios");
  const [download] = await Promise.all([
    cockpit.page.waitForEvent("download"),
    cockpit.page.getByRole("button", { name: "Trace" }).first().click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^trace-\w+\.zip$/);
  await cockpit.press("Preview");
  await cockpit.press("Start the app");
  const link = await cockpit.page.getByRole("link", { name: /^Open http/ }).getAttribute("href");
  expect(await (await fetch(`${link}/`)).text()).toContain("Roombook");
  await cockpit.press("Stop the app");
  await cockpit.page.getByRole("button", { name: "Start the app" }).waitFor();

  app.git("merge", branch);
  expect((await runCli(app, "trace")).stdout).toMatch(/2\.1 +AC1 +2\.1 AC1 a new room, Porch[^]*2\.1 +AC2 +not seen/);
});
