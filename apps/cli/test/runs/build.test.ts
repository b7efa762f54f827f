import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brief, check, logs, report, runs, status, taskDiff } from "@bmad/sdk";
import { expect, test } from "vitest";
import { EPICS, epicsText, project, statuses } from "./project.js";

const SPRINT = "artifacts/implementation/sprint-status.yaml";

test("stories are built, tested, reviewed and merged on a branch, and the user's checkout is unchanged", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: [], 1.3: ["1.1", "1.2"] },
    agent: '[ "$WHO" != developer:1.3:1 ] || ls src > "$OUT/seen"',
  });
  box.write({ "notes.txt": "mine", "test.sh": "exit 1 # my own edit" });
  const checkout = () => [
    box.git("rev-parse", "HEAD"),
    statSync(join(box.root, ".git/index")).mtimeMs,
    box.read("test.sh"),
    box.read("notes.txt"),
  ];
  const before = checkout();
  const journaled = [];
  const onEvent = (event, { spec }) =>
    journaled.push(
      readFileSync(join(box.root, ".git/bmad-swarm/runs", spec.id, "journal.jsonl"), "utf8").includes(
        JSON.stringify(event),
      ),
    );

  const result = await box.run({}, { onEvent });
  expect(result).toMatchObject({ status: "done", base: "main" });
  expect(statuses(result)).toEqual({ 1.1: "done", 1.2: "done", 1.3: "done" });
  expect(new Set(journaled)).toEqual(new Set([true]));
  expect(box.outside("seen")).toBe("1.1\n1.2\n");
  expect(box.brief("developer:1.3:1")).toContain("Learned from 1.2.");
  expect(box.brief("developer:1.3:1")).toContain("A buyer can list the goods.");
  expect(box.brief("reviewer:1.3:1")).toContain("+built");
  expect(box.git("show", `${result.branch}:${SPRINT}`).match(/: done/g)).toHaveLength(3);
  const evidence = JSON.parse(box.git("show", `${result.branch}:artifacts/implementation/evidence/story-1.3.json`));
  expect(evidence).toMatchObject({ tests: { command: "sh test.sh", passed: true }, review: { verdict: "approve" } });

  expect(checkout()).toEqual(before);
  expect(box.git("status", "--short")).toBe(" M test.sh\n?? notes.txt");
  expect(box.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(box.git("branch", "--format=%(refname:short)").split("\n")).toEqual(["main", result.branch]);
  expect((await status(box.sdkHost, {})).next).toContain(`git merge ${result.branch}`);
  expect((await report(box.sdkHost, {})).markdown).toMatch(
    /Story 1\.3: Part 1\.3 \| done \| FR1 \| passed: sh test.sh \| approved/,
  );
  expect((await logs(box.sdkHost, { task: "1.1" })).entries).toContainEqual(
    expect.objectContaining({ type: "text", text: "Learned from 1.1.\n" }),
  );
  expect((await taskDiff(box.sdkHost, { task: "1.1" })).diff).toContain("b/src/1.1");
});

test("as many developers work at once as parallel_devs allows, and no more", async () => {
  const agent = `if [ "$BMAD_AGENT" = developer ]; then
    mkdir -p "$OUT/in"; touch "$OUT/in/$BMAD_STORY" "$OUT/$BMAD_STORY"; await 1.1; await 1.2; ls "$OUT/in" | grep -c . >> "$OUT/counts"; sleep 0.2; rm "$OUT/in/$BMAD_STORY"
  fi`;
  const box = project({ stories: { 1.1: [], 1.2: [], 1.3: [] }, agent });
  expect((await box.run()).status).toBe("done");
  expect(Math.max(...box.outside("counts").trim().split("\n").map(Number))).toBe(2);
});

test("a second run goes on from the first, takes in the user's commits, and builds nothing twice", async () => {
  const box = project({ stories: { 1.1: [], 1.2: ["1.1"] } });
  const first = await box.run({ stories: ["1.1"] });
  box.write({ mine: "x" });
  box.commit();
  const second = await box.run();
  expect(second.branch).toBe(first.branch);
  expect(statuses(second)).toEqual({ 1.2: "done" });
  expect(box.filesOn(second.branch)).toEqual(expect.arrayContaining(["mine", "src/1.1", "src/1.2"]));
  await expect(box.resume({ id: first.id })).rejects.toMatchObject({ code: "run-superseded" });

  expect(await box.run({ merge: true })).toMatchObject({ status: "done", merge: { merged: true } });
  expect(await box.run()).toMatchObject({ id: null, status: "done" });
  expect(box.calls()).toEqual(["developer:1.1:1", "reviewer:1.1:1", "developer:1.2:1", "reviewer:1.2:1"]);
  expect((await runs(box.sdkHost, {})).runs.map(({ id }) => id)).toEqual([second.id, first.id]);
  expect(await status(box.sdkHost, {})).toMatchObject({ sprint: { total: 2, done: 2 } });
  expect((await check(box.sdkHost, {})).ok).toBe(true);
});

test("work that the user squash-merged no longer waits", async () => {
  const box = project({ stories: { 1.1: [], 1.2: [] } });
  const first = await box.run({ stories: ["1.1"] });
  box.git("merge", "--squash", first.branch);
  box.commit();
  expect((await status(box.sdkHost, {})).waiting).toBeUndefined();
  expect((await box.run()).branch).not.toBe(first.branch);
});

test("a project below the top of its repository is built there", async () => {
  const box = project();
  box.git("mv", "-k", "artifacts", "artifacts-moved");
  box.write({
    [`app/${EPICS}`]: epicsText({ 1.1: [] }),
    "app/test.sh": "true",
    "app/swarm.yaml": box.read("swarm.yaml"),
  });
  box.commit();
  const { json, exitCode } = await box.cli("-C", "app", "run", "--json");
  expect(exitCode).toBe(0);
  expect(box.filesOn(json.branch)).toEqual(expect.arrayContaining(["app/src/1.1", `app/${SPRINT}`]));
});

test.each([
  ["runtime-not-installed", { config: { run: { command: ["no-such-agent"] } } }],
  ["no-runtime", { config: { run: { runtime: undefined } } }],
  ["baseline-failed", { files: { broken: "" } }],
  ["nothing-to-copy", { config: { run: { copy: [".env"] } } }],
  ["dependency-cycle", { stories: { 1.1: ["1.2"], 1.2: ["1.1"] } }],
  ["no-stories", { stories: {} }],
  ["nobody-to-work", { config: { agents: { reviewer: { enabled: false } } } }],
  ["uncommitted-plan", {}, { [EPICS]: epicsText({ 1.1: [], 1.2: [] }) }],
])("a run is refused before it spends anything: %s", async (code, setUp, edits = {}) => {
  const box = project(setUp);
  box.write(edits);
  await expect(box.run()).rejects.toMatchObject({ code, hint: expect.stringMatching(/./) });
  expect(box.calls()).toEqual([]);
  expect([box.git("branch"), box.git("worktree", "list").split("\n").length]).toEqual(["* main", 1]);
});

test("a run is refused where git shows that an empty sprint file once had finished stories", async () => {
  const path = "artifacts/implementation/sprint-status.yaml";
  const box = project({ files: { [path]: "development_status:\n  1-1-part: done\n" } });
  box.write({ [path]: "" });
  box.git("commit", "-qam", "Empty the sprint file");
  await expect(box.run()).rejects.toThrow("shows finished stories: 1.1");
  expect(box.calls()).toEqual([]);
});

test("a brief names the stack that the user chose", async () => {
  const { sdkHost } = project({ config: { stack: { framework: "FastAPI", additional: ["uv"] } } });
  expect((await brief(sdkHost, { task: "architecture" })).text).toContain("- framework: FastAPI\n- also uses: uv");
});
