// With no coding agent installed.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { runCli, serve, startCli } from "../support/cli.js";
import { copyExample } from "../support/example.js";
import { createSandbox } from "../support/sandbox.js";
import { openCockpit } from "./browser.js";

function exampleSandbox() {
  const box = createSandbox();
  copyExample(box);
  box.commit();
  return box;
}

it.each(["chromium", "firefox"] as const)(
  "goes from an empty install through a stream's life, in %s",
  async (browser) => {
    const box = exampleSandbox();
    const { page, press, follow, see, audit, expectError } = await openCockpit(await serve(box), "/", browser);
    await see("Start by adding a project");
    expect(page.url()).not.toContain("token");
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const scripts = await Promise.all(
      loaded.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()),
    );
    expect(scripts).not.toEqual([]);
    expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(250_000);
    await audit("welcome");

    expectError(/status of 400.*\/projects$/);
    await page.getByRole("button", { name: "Add a project" }).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.type(join(box.root, "nowhere\n"));
    await see("is not a folder");
    await audit("add-project");
    await page.getByLabel("Folder").fill(box.project);
    await page.keyboard.press("Enter");
    await see("0 of 5");
    await expect.poll(() => page.evaluate(() => document.activeElement?.textContent)).toContain("Add a project");

    await press("New stream");
    await page.getByLabel("Name").fill("currencies");
    await press("Create stream");
    await see("stream/currencies");
    await audit("stream");
    await page.getByRole("button", { name: "Install a coding agent" }).first().click();
    await see("npm install -g @opencode/cli");
    await audit("no-agent");
    expect(await page.getByRole("button", { name: "Start conversation" }).isDisabled()).toBe(true);
    await page.keyboard.press("Escape");

    const worktree = join(box.root, "bmad-wt-currencies");
    await press("Remove worktree");
    await see("Create worktree");
    expect(existsSync(worktree)).toBe(false);
    await press("Create worktree");
    await see("Remove worktree");

    const other = (await runCli(box, "stream", "create", "rounding", "--json")).json().worktree;
    for (const folder of [worktree, other]) {
      writeFileSync(join(folder, "src/money.js"), `// ${folder}\n`);
      box.git("-C", folder, "commit", "--all", "--message", "Change money");
    }
    await page.getByRole("link", { name: "Dashboard" }).click();
    await see("both change src/money.js");
    await audit("dashboard");

    writeFileSync(join(worktree, "notes.txt"), "Never committed.");
    expectError(/status of 409.*\/archive$/);
    await follow("currencies");
    await see("1 file not committed");
    await press("Archive…");
    await page.getByLabel("Abandoned").check();
    await page.getByLabel("Delete them").check();
    await press("Archive stream");
    await see("notes.txt", page.getByRole("alert"));
    await audit("archive");
    await page.getByLabel("Keep them").check();
    await press("Archive stream");
    await see("This stream is archived, as abandoned.");
    expect(existsSync(worktree)).toBe(true);

    await page.getByRole("link", { name: "Dashboard" }).click();
    await page.getByText("1 archived stream").click();
    await follow("currencies");
    await press("Restore");
    expectError(/status of 409.*\/worktree$/);
    await press("Remove worktree");
    await see("notes.txt", page.getByRole("alert"));
    rmSync(join(worktree, "notes.txt"));
    await page.getByRole("alert").waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Dashboard" }).click();
    await press("More for project");
    await page.getByRole("menuitem", { name: "Remove project…" }).click();
    await press("Remove project");
    await see("Start by adding a project");
  },
);

it("shows a sharded document with its findings, keeps its script as text, and approves it", async () => {
  const box = createSandbox();
  const script =
    "<script>document.title = 'ran'</script>\n\n[Click](javascript:document.title='ran') ![Logo](https://example.invalid/a.png)";
  box.write({
    "docs/prd/index.md": `# Shop\n\nA shop that sells tea by post.\n\n- [Requirements](./requirements.md)\n\n${script}\n`,
    "docs/prd/requirements.md":
      "## Functional Requirements\n\n- FR1: A buyer can list the teas.\n- FR1: A buyer can pay.\n",
    "docs/epics.md":
      "# Epics\n\n## Epic 1: Buying\n\n### Story 1.1: List teas\n\nCovers FR1.\n\n**Acceptance Criteria:**\n\n- Each tea is listed.\n",
  });
  box.commit();
  await runCli(box, "project", "add");
  const { page, press, follow, see, audit } = await openCockpit(await serve(box), "/p/project");
  const [text, gate] = [page.getByRole("article"), page.getByRole("complementary", { name: "Gate" })];

  await follow("PRD");
  await see("<script>document.title = 'ran'</script>", text);
  await see("javascript:document.title", text);
  expect(await text.locator("script, img, [href^=javascript]").count()).toBe(0);
  await follow("requirements.md:4", gate);
  await see("A buyer can pay.", text.locator("[data-target]"));
  await audit("document");

  box.write({
    "docs/prd/requirements.md": box
      .read("docs/prd/requirements.md")
      .replace("FR1: A buyer can pay", "FR2: A buyer can pay"),
  });
  await see("FR2: A buyer can pay", text);
  await see("It has changed since you opened it.", gate);
  await press("Approve");
  await see(/^Approved$/, gate);
  expect((await runCli(box, "status", "--json")).json().artifacts.prd.state).toBe("approved");
  await follow("Approved PRD");
  await follow("Requirements", text);
  await see("docs/prd/requirements.md", text);

  await follow("All findings");
  await audit("findings");
  await follow("Trace");
  await press("Uncovered 1");
  await follow("FR2");
  await see("A buyer can pay.", text.locator("[data-target]"));
});

it.each(["chromium", "firefox"] as const)("draws diagrams and colours code on demand, in %s", async (browser) => {
  const box = createSandbox();
  const fence = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\`\n\n`;
  box.write({
    "docs/architecture.md": [
      "# Shop\n\n[Zum Überblick](#überblick)\n\n",
      fence("mermaid", 'graph LR\n  A["<img src=x onerror=alert(1)>"] --> B[Till]\n  click A "javascript:alert(1)"'),
      fence("mermaid", "graph LR\n  A -->"),
      fence("python", "def total(): return 1"),
      "## Überblick\n\nTea by post.\n",
    ].join(""),
  });
  box.commit();
  await runCli(box, "project", "add");
  const { page, press, follow, see, audit } = await openCockpit(
    await serve(box),
    "/p/project/documents/docs/architecture.md",
    browser,
  );
  const text = page.getByRole("article");
  await expect
    .poll(() => text.getByRole("img").evaluate((image: HTMLImageElement) => image.naturalWidth), { timeout: 60_000 })
    .toBeGreaterThan(0);
  await see("This diagram cannot be drawn.");
  await see("def", text.locator(".hljs-keyword").locator(".."));
  expect(await text.locator("svg:not(.lucide), script, [href^=javascript]").count()).toBe(0);
  await follow("Zum Überblick");
  await text.locator("h2[data-target]").waitFor();
  await audit("diagram");
  const widthOf = async (within) => (await within.getByRole("img").boundingBox()).width;
  const small = await widthOf(text);
  await press("Enlarge");
  expect(await widthOf(page.getByRole("dialog"))).toBeGreaterThan(small * 1.5);
  await audit("diagram-enlarged");
  await page.keyboard.press("Escape");
  await press("Source");
  await see("## Überblick", text);
  await audit("source");
});

it("keeps settings, and shows where resources and values come from", async () => {
  const box = exampleSandbox();
  await runCli(box, "project", "add");
  await runCli(box, "eject", "agent", "reviewer");
  const { page, press, follow, see, audit } = await openCockpit(await serve(box), "/settings");
  await see("npm install -g @anthropic-ai/claude-code");
  await audit("settings");
  await follow("Resources");
  await see("Override", page.getByRole("row", { name: /swarm\/reviewer/ }));
  await audit("resources");
  await press("swarm/reviewer");
  await see("# ", page.getByRole("dialog"));
  await audit("resource");
  await page.keyboard.press("Escape");
  await follow("Configuration");
  await see("swarm.yaml:", page.getByRole("row", { name: /parallel_devs/ }));
  await audit("configuration");
  const key = page.getByRole("rowheader", { name: /parallel_devs/ });
  const linesOf = (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  };
  expect(await key.evaluate(linesOf)).toBe(1);

  await follow("General");
  await press("Dark");
  await expect
    .poll(() => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), { timeout: 30_000 })
    .toBe("dark");
  expect(JSON.parse(readFileSync(join(box.home, ".bmad-studio/config.json"), "utf8")).theme).toBe("dark");
});

it("says when it has no token, when the server is gone, and when the token has expired", async () => {
  const box = exampleSandbox();
  await runCli(box, "project", "add");
  const server = await serve(box);
  const { page, press, see, audit, expectError } = await openCockpit({ url: server.url }, "/p/nothing");
  await see("Open the cockpit with its link");
  await audit("locked");
  expectError(/status of 404.*\/projects\/nothing/);
  await page.getByLabel("Link or token").fill(`${server.url}/#token=${server.token}`);
  await press("Open");
  await see("nothing", page.getByRole("alert"));
  await page.getByRole("link", { name: "Dashboard" }).click();
  await see("0 of 5");

  expectError(/ERR_CONNECTION_|WebSocket|status of (401|503)/);
  server.child.kill("SIGINT");
  await see("Disconnected from the server");
  await see("0 of 5");
  await audit("disconnected");
  await server.finished;

  const { child } = startCli(box, ["serve", "--port", new URL(server.url).port]);
  const link = new Promise<string>((resolve) =>
    child.stdout.on("data", (text) => resolve(/http\S+/.exec(text)?.[0] ?? "")),
  );
  await see("This link has expired");
  await page.goto(await link);
  await see("0 of 5");
});
