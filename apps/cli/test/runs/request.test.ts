import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createStream, decide, nodeHost, plan, run, status } from "@bmad/sdk";
import { expect, test } from "vitest";
import { epicsText, PRD, project, statuses } from "./project.js";

const RATING = {
  entry: "requirements",
  scope: "medium",
  clarity: "low",
  risk: "low",
  codebase: "low",
  dependencies: "low",
};
const MORE_EPICS =
  "\n## Epic 2: Refunds\n\n### Story 2.1: Refund\n\nA refund. (FR3)\n\n**Acceptance Criteria:**\n\n- The money is back.\n";

/** Writes the shop's plan, or adds refunds to one that is there. */
function planning(box, first = "") {
  writeFileSync(join(box.base, "prd"), PRD);
  writeFileSync(join(box.base, "epics"), epicsText({ 1.1: [], 1.2: [], 1.3: [] }));
  writeFileSync(join(box.base, "more-epics"), MORE_EPICS);
  box.setAgent(`${first}
  case "$BMAD_TASK" in
    rating) answer '${JSON.stringify(RATING)}'; exit;;
    prd) if [ -s "$BMAD_OUTPUT" ]; then echo '- FR3: A buyer can get a refund.' >> "$BMAD_OUTPUT"; else cp "$OUT/prd" "$BMAD_OUTPUT"; fi; exit;;
    epics) if [ -s "$BMAD_OUTPUT" ]; then cat "$OUT/more-epics" >> "$BMAD_OUTPUT"; else cp "$OUT/epics" "$BMAD_OUTPUT"; fi; exit;;
  esac`);
  return box;
}

const AUTO = { methodology: { autonomy: "auto" } };

test("one sentence in an empty repository becomes a merged, delivered project, and a second extends it", async () => {
  const founder = `[ "$WHO" != developer:1.1:2 ] || { printf 'test:\\n\\ttrue\\n' > Makefile; echo '{"scripts":{"test":"sh tests.sh"}}' > package.json; }`;
  const box = planning(project({ empty: true, config: { delivery: true, run: { test: undefined } } }), founder);
  writeFileSync(join(box.bin, "npm"), "#!/bin/sh\ngrep -q test package.json", { mode: 0o755 });

  const waiting = await box.run({ request: "a shop", merge: true });
  expect(waiting).toMatchObject({ status: "waiting", decisions: [{ id: "approve-prd" }] });
  expect(readFileSync(waiting.decisions[0].path, "utf8")).toBe(PRD);
  await decide(box.sdkHost, { answer: { type: "approve" } });
  const ask = async () => ({ type: "approve" });
  const first = await box.resume({}, { ask });
  expect(first).toMatchObject({ status: "done", merge: { merged: true } });
  expect(first.tasks.find(({ story }) => story === "1.1").setbacks).toMatchObject([
    { reason: "It set up no test command." },
  ]);
  expect(box.brief("developer:1.2:1")).toContain("npm test");
  expect(box.calls().slice(-3)).toEqual(["qa:qa:1", "reviewer:final-review:1", "reviewer:retrospective:1"]);
  expect(await status(box.sdkHost, {})).toMatchObject({
    phase: "delivery",
    artifacts: { prd: { state: "approved" } },
    sprint: { done: 3 },
  });
  expect(box.read(`artifacts/context/decision-log/${first.id}.md`)).toMatch(
    /Do you approve the PRD\? The user: Approved\.[^]*Learned from 1\.2\./,
  );
  expect(box.read("artifacts/context/project-context.md")).toContain("artifacts/context/decision-log/");
  expect(box.read("project.yaml")).toContain("phase: delivery");

  const second = await box.run({ request: "refunds", entry: "feature", merge: true }, { ask });
  expect([second.status, statuses(second)]).toEqual(["done", { 2.1: "done" }]);
  expect(box.brief("strategist:prd:1")).toContain("New requirements start at FR3.");
  expect(box.calls().filter((call) => call.startsWith("architect"))).toHaveLength(1);
  expect((await status(box.sdkHost, {})).sprint).toEqual({ total: 4, done: 4 });
});

test("a document goes back with its gate's findings, and a planner that writes none fails the run", async () => {
  const box = planning(
    project({ empty: true, config: AUTO }),
    `case "$WHO" in strategist:prd:1) echo TODO > "$BMAD_OUTPUT"; exit;; strategist*) rm "$BMAD_OUTPUT";; story-engineer*) exit;; esac`,
  );
  const result = await box.run({ request: "a shop", entry: "requirements" });
  expect(box.brief("strategist:prd:2")).toMatch(/sent back[^]*prd\.md:1/);
  expect(result).toMatchObject({
    status: "failed",
    stories: [],
    reason: expect.stringContaining("epics.md was not written"),
  });
});

test("an extension may not lose a requirement, or touch code", async () => {
  const agent = `case "$WHO" in strategist:prd:1) touch stray;; strategist:prd:2) printf '# Shop\\n\\n- FR1: Something else entirely.\\n' > "$BMAD_OUTPUT"; exit;; esac`;
  const { tasks } = await planning(project({ config: AUTO }), agent).run({ request: "refunds", entry: "feature" });
  expect(tasks[0].setbacks.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("not its document: stray"),
    expect.stringContaining("must stay as they were: FR1, FR2"),
  ]);
});

test("feedback sends a document back, and the user's own edits to it are kept", async () => {
  const box = planning(project({ empty: true }));
  const { decisions } = await box.run({ request: "a shop", entry: "requirements" });
  appendFileSync(decisions[0].path, "\nMy first note.\n\n");
  await decide(box.sdkHost, { answer: { type: "feedback", text: "Add refunds." } });
  const again = await box.resume();
  expect(box.brief("strategist:prd:2")).toMatch(/Revise the PRD[^]*Add refunds\./);
  appendFileSync(again.decisions[0].path, "\nMy second note.\n");
  await decide(box.sdkHost, { decision: "approve-prd", answer: { type: "approve" } });
  appendFileSync(again.decisions[0].path, "\nA note after the approval.\n");
  expect((await box.resume()).decisions[0].question).toContain("changed since you approved it");
  await decide(box.sdkHost, { decision: "approve-prd", answer: { type: "approve" } });
  const { branch, decisions: next } = await box.resume();
  expect(next).toMatchObject([{ id: "approve-architecture" }]);
  expect(box.git("show", `${branch}:artifacts/planning/prd.md`)).toMatch(/My first note[^]*FR3[^]*My second note/);
});

const UNDECLARED = { 1.1: undefined, 1.2: undefined, 1.3: undefined };

test("proposed dependencies are validated, saved, and read by plan", async () => {
  const agent = `case "$WHO" in
    story-engineer:dependencies:1) answer '{"dependencies":{"1.1":["1.2"],"1.2":["1.1"],"1.3":[]}}'; exit;;
    story-engineer*) answer '{"dependencies":{"1.1":[],"1.2":[],"1.3":["1.1"]}}'; exit;;
    developer*) exit 1;; esac`;
  const box = project({ stories: UNDECLARED, agent });
  const result = await box.run();
  expect(box.brief("story-engineer:dependencies:2")).toContain("1.1 → 1.2 → 1.1");
  expect(statuses(result)).toEqual({ 1.1: "failed", 1.2: "failed", 1.3: "blocked" });
  box.git("merge", result.branch);
  expect((await plan(box.sdkHost, {})).edges).toEqual([{ from: "story-1.1", to: "story-1.3", source: "proposed" }]);
  expect((await plan(box.sdkHost, { inOrder: true })).waves).toHaveLength(3);
});

test("plan asks the orchestrator only when no entry is given, and runs none of the project's commands", async () => {
  const box = planning(project({ config: { run: { prepare: 'touch "$HOME/prepared"' } } }));
  await plan(box.sdkHost, { request: "refunds", entry: "feature" });
  expect(box.calls()).toEqual([]);
  expect(await plan(box.sdkHost, { request: "refunds" })).toMatchObject({
    entry: "requirements",
    rating: { scope: "medium" },
  });
  expect(box.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(existsSync(join(box.host.home, "prepared"))).toBe(false);
});

test("a stream's plan stays in the store, where a story is done only once the stream's branch holds its evidence", async () => {
  const box = planning(project({ config: { ...AUTO, delivery: true } }));
  const { worktree } = await createStream(box.sdkHost, { name: "refunds" });
  const inStream = nodeHost({ ...box.host, cwd: worktree });
  const result = await run(inStream, { request: "a shop", entry: "requirements" });
  expect(result).toMatchObject({ status: "done", base: "stream/refunds", stream: "refunds" });
  expect(
    box
      .git("diff", "--name-only", "main", result.branch)
      .split("\n")
      .filter((path) => !/^src\/|\/evidence\/streams\/refunds\//.test(path)),
  ).toEqual([]);
  const done = async () => (await status(inStream, {})).stories.map((story) => story.status === "done");
  expect(await done()).toEqual([false, false, false]);

  const calls = box.calls().length;
  expect((await box.run({ stream: "refunds", merge: true })).merge).toEqual({ merged: true });
  expect([await done(), box.calls().length]).toEqual([[true, true, true], calls]);
  expect(box.filesOn("main")).not.toContain("src/1.1");
});
