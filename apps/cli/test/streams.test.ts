import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brief, createStream, init, nodeHost, scan, update } from "@bmad/sdk";
import { expect, it, vi } from "vitest";
import { shareOf } from "../../../scripts/share.js";
import { sandbox } from "./harness.js";

const prd = (second: string) =>
  `# PRD\n\n## Functional Requirements\n\n- FR1: A shopper can browse.\n- FR2: ${second}\n`;

it("carries two streams from an unregistered repository to the archive", async () => {
  const box = sandbox({ "docs/prd.md": prd("A shopper can pay.") });
  box.commit();
  const card = (await box.cli("stream", "create", "card", "--json")).json;
  const later = (await box.cli("stream", "create", "later", "--no-worktree", "--json")).json;
  expect([card.worktree, later.worktree]).toEqual([join(box.base, "bmad-wt-card"), null]);
  writeFileSync(join(card.folder, "prd.md"), prd("A shopper can pay by card."));
  writeFileSync(join(later.folder, "prd.md"), prd("A shopper can pay later."));

  expect((await box.cli("-C", join(card.worktree, "docs"), "status", "--json")).json).toMatchObject({
    project: card.project,
    stream: "card",
    artifacts: { prd: { path: "prd.md" } },
  });
  expect((await box.cli("impact", "--stream", "card", "--json")).json.requirements).toMatchObject([
    { id: "FR2", change: "changed" },
  ]);
  expect((await box.cli("stream", "conflicts")).stdout).toContain("card and later\n  Requirements: FR2");
  expect((await box.cli("stream", "switch", "card")).stdout).toBe(`${card.worktree}\n`);
  expect(await box.cli("stream", "archive", "card")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--outcome"),
  });
  rmSync(card.worktree, { recursive: true });
  expect((await box.cli("stream", "list")).stdout).toContain(`${card.worktree} (missing)`);
  expect((await box.cli("stream", "archive", "card", "--outcome", "abandoned", "--json")).json.status).toBe("archived");
  expect((await box.cli("stream", "list", "--json")).json.streams).toMatchObject([
    { name: "later", phase: "planning" },
  ]);
  expect(box.git("status", "--porcelain")).toBe("");
});

it("generates and scans in a stream's worktree as in the main checkout", async () => {
  const box = sandbox({ "app.js": "" });
  await init(nodeHost(box.host), {});
  box.commit();
  const { worktree } = await createStream(nodeHost(box.host), { name: "card" });
  const there = nodeHost({ ...box.host, cwd: worktree });
  expect((await update(there, {})).changes).toEqual([]);
  expect((await scan(there, {})).path).toBe("artifacts/context/project-context.md");
});

it("tells a stream's agents of the trunk's documents and ids, so that streams do not collide on FR1", async () => {
  const host = nodeHost(sandbox({ "docs/prd.md": prd("A shopper can pay.") }).host);
  await createStream(host, { name: "card", worktree: false });
  const { text } = await brief(host, { task: "prd", request: "Gift cards", stream: "card" });
  expect(text).toContain("New requirements start at FR3 and NFR1.");
  expect(text).toContain("this feature too\n\n- docs/prd.md");
});

it("loses none of the streams that many processes create at once", async () => {
  const box = sandbox({ "app.js": "" });
  box.commit();
  const names = shareOf(
    Array.from({ length: 20 }, (_, index) => `s${index}`),
    2,
  );
  const results = await Promise.all(names.map((name) => box.cli("stream", "create", name)));
  expect(results.map(({ stderr, exitCode }) => [stderr, exitCode])).toEqual(names.map(() => ["", 0]));
  const { streams } = (await box.cli("stream", "list", "--json")).json;
  expect(streams.map(({ branch }) => branch).sort()).toEqual(names.map((name) => `stream/${name}`).sort());
  expect(readdirSync(join(box.home, ".bmad-studio/projects"))).toHaveLength(names.length + 1);
}, 120_000);

it("serves what another process changes, until it is told to stop", async () => {
  const box = sandbox({ "app.js": "" });
  const { child, output, finished } = box.start("serve", "--port", "0", "--json");
  await vi.waitFor(() => expect(output.stdout).toContain("\n"), 30_000);
  const { url, token } = JSON.parse(output.stdout);
  await box.cli("project", "add", "--name", "shop");
  const response = await fetch(`${url}/projects`, { headers: { authorization: `Bearer ${token}` } });
  expect(await response.json()).toMatchObject([{ name: "shop", repoPath: box.root }]);
  child.kill("SIGTERM");
  expect(await finished).toMatchObject({ exitCode: 0, stderr: "" });
});
