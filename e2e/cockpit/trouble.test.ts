import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { openProject } from "./project.js";

it("goes on after a blocker on a cancelled run, retries a failed story, and sees a merge by hand", async () => {
  const { box, page, press, follow, see, audit } = await openProject(
    2,
    `[ -e "$HOME/asked" ] || { touch "$HOME/asked"; echo '{"blocker":"The till is locked."}' > "$BMAD_RESULT"; exit; }
[ "$BMAD_STORY" = 1.2 ] && [ ! -e "$HOME/mended" ] && { echo half > half.txt; echo 'File "__init__.py"' >&2; exit 1; }`,
  );
  const task = page.getByRole("region", { name: "Task", exact: true });
  await press("Start a run");
  await page.getByLabel("Budget in US dollars").fill("5");
  await press("Start run");
  await see("The till is locked.");
  await press("Cancel");
  await press("Cancel run");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  await audit("run-blocker");
  await press("It is resolved, try again");

  await see("It can be merged once all its tasks are done.");
  await task.getByText("How to mend it").click();
  await see("To mend it yourself", task);
  await see('File "__init__.py"', task.locator("pre").first().locator(".."));
  await audit("run-failed");
  box.write({ [join(box.home, "mended")]: "" });
  await press("Resume");
  await page.getByLabel("Budget in US dollars").fill("");
  await press("Resume run");
  const merge = page.getByRole("button", { name: "Merge", exact: true });
  await merge.waitFor();
  expect(await page.getByText("of $5.00").count()).toBe(0);

  await follow("Trace");
  await see("Built, not merged");
  box.git("switch", "--quiet", "--create", "elsewhere");
  await page.goBack();
  await merge.waitFor();
  box.git("switch", "--quiet", "main");
  box.git("merge", (await runCli(box, "runs", "--json")).json().runs[0].branch);
  await see(/^Merged$/);
});

it("shows the failure of two stories that pass alone and fail together, and a superseded run's successor", async () => {
  const { box, page, press, follow, see } = await openProject(
    3,
    `[ "$BMAD_STORY" = 1.1 ] || { touch "$HOME/$BMAD_STORY"; until [ -e "$HOME/1.2" ] && [ -e "$HOME/1.3" ]; do sleep 0.1; done; }`,
  );
  const test = "[ ! -e story-1.2 ] || [ ! -e story-1.3 ]";
  box.write({ "swarm.yaml": box.read("swarm.yaml").replace('"test":"true"', `"test":"${test}"`) });
  box.commit();
  const { id } = (await runCli(box, "run", "--json")).json();
  await page.goto(`${page.url()}/runs/${id}?part=tests`);
  await see(`${test} failed.`, page.getByRole("region", { name: "Tests" }));
  await press("Report");
  await page.getByRole("cell", { name: /^failed: / }).waitFor();

  await runCli(box, "run", "Wave as well", "--entry", "bug");
  await see("A later run has gone on from this one");
  expect(await page.getByRole("button", { name: "Resume" }).count()).toBe(0);
  await follow("Open that run");
  await see("Wave as well");
});

it("discards a run's work, and sends that once for a double click", async () => {
  const { box, page, press, see } = await openProject(1, "");
  const { id, branch } = (await runCli(box, "run", "--json")).json();
  await page.goto(`${page.url()}/runs/${id}`);
  const sent: string[] = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await press("Discard");
  await page.getByRole("button", { name: "Discard work" }).dblclick();
  await see("Its branch was deleted.");
  expect([sent.length, box.git("branch", "--list", branch)]).toEqual([1, ""]);
});

it("keeps a discarded run's branch if the user has committed on it, and says so", async () => {
  const { box, page, press, see } = await openProject(1, "");
  const { id, branch } = (await runCli(box, "run", "--json")).json();
  const own = box.git("commit-tree", "-p", branch, "-m", "Mine", `${branch}^{tree}`);
  box.git("branch", "--force", branch, own);
  await page.goto(`${page.url()}/runs/${id}`);
  await press("Discard");
  await press("Discard work");
  await see(`${branch} is kept`);
  expect(box.git("rev-parse", branch)).toBe(own);
});

it("pushes a run's branch to a remote that is no forge, and shows the pull request's text", async () => {
  const { box, page, press, see, expectError } = await openProject(1, "");
  const remote = join(box.home, "remote.git");
  box.git("clone", "--quiet", "--bare", ".", remote);
  box.git("remote", "add", "origin", remote);
  box.git("commit", "--allow-empty", "--message", "Not for others yet");
  const { id, branch } = (await runCli(box, "run", "--json")).json();
  await page.goto(`${page.url()}/runs/${id}`);
  await press("Open a pull request");
  expectError(/status of 409.*\/resume$/);
  await press("Push branch");
  await see("Not for others yet");
  expect(box.git("-C", remote, "branch", "--list", branch)).toBe("");
  await press("Push these commits too");
  await see(`Pushed ${branch} to origin`);
  expect(await page.getByLabel("The text for the pull request").inputValue()).toContain("Greet room 1");
  expect(box.git("-C", remote, "rev-parse", branch)).toBe(box.git("rev-parse", branch));
});
