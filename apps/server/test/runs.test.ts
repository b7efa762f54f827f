import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { identifyProcess, isRunning } from "../../../packages/runtimes/src/index.js";
import { EPICS, PRD, put, served } from "./fixture.js";

/** A scripted developer and reviewer. Files in the home folder make the developer ask a question, or hang. */
const AGENT = `
if [ "$BMAD_AGENT" = reviewer ]; then echo '{"verdict":"approve","findings":[]}' > "$BMAD_RESULT"; exit; fi
if [ "$BMAD_AGENT" = strategist ]; then cp "$HOME/prd.md" "$BMAD_OUTPUT"; exit; fi
if [ -e "$HOME/ask" ]; then rm "$HOME/ask"; echo '{"question":"Which tea?","options":["green","black"]}' > "$BMAD_RESULT"; exit; fi
if [ -e "$HOME/hang" ]; then echo half > draft.txt; echo $$ > "$HOME/pid"; echo waiting; exec sleep 600; fi
echo building; echo basket > basket.js
echo '{"usage":{"costUsd":0.25}}' > "$BMAD_RESULT"
`;
const config = (more = "") =>
  `methodology:\n  quality:\n    require_proof: false\n${more}  phases:\n    delivery:\n      enabled: false\nrun:\n  runtime: command\n  command: [sh, ./agent.sh]\n  test: "true"\n`;
const FILES = { "agent.sh": AGENT, "swarm.yaml": config() };
const PLAN = { "docs/prd.md": PRD, "docs/epics.md": EPICS };
const ended = (status: string) => ({ run: expect.objectContaining({ status, interrupted: false }) });

it("carries a stream's run through a question to the stream's branch, and the store follows", async () => {
  const { box, call, ok, register, listen, errors } = await served(FILES);
  const { next, events } = await listen();
  await register();
  const { folder, worktree } = await ok("POST /projects/shop/streams", { name: "cart" });
  put(folder, "prd.md", PRD);
  put(folder, "epics.md", EPICS);
  put(box.home, "ask", "");
  expect((await ok("GET /projects/shop/streams/cart/plan")).tasks).toMatchObject([{ story: "1.1" }]);

  const started = await call("POST /projects/shop/streams/cart/runs");
  expect(started).toMatchObject({ status: 202, body: { status: "running", stream: "cart" } });
  const run = `/projects/shop/runs/${started.body.id}`;
  const { decision } = await next("decision:opened", { streamId: "cart", runId: started.body.id });
  expect((await ok("GET /dashboard")).waiting).toMatchObject([
    { kind: "decision", streamId: "cart", message: "Which tea?" },
  ]);
  await ok(`POST ${run}/decisions/${decision.id}`, { answer: { type: "choose", choice: "green" } });
  await next("decision:closed");
  await next("run:updated", ended("done"));
  expect(events).toContainEqual(
    expect.objectContaining({ type: "run:log", payload: expect.objectContaining({ task: "story-1.1" }) }),
  );

  expect((await ok(`GET ${run}/tasks/story-1.1/diff`)).diff).toContain("+basket");
  expect(JSON.stringify(await ok(`GET ${run}/tasks/story-1.1/logs`))).toContain("building");
  expect((await ok(`GET ${run}/report`)).markdown).toContain("Fill a basket");
  expect((await ok("GET /projects/shop/streams/cart/runs")).runs).toHaveLength(1);
  expect(await ok("GET /dashboard")).toMatchObject({
    waiting: [{ kind: "merge", streamId: "cart" }],
    projects: [
      { costUsd: 0.25, trunk: { costUsd: 0 }, streams: [{ costUsd: 0.25, progress: { stories: { done: 0 } } }] },
    ],
  });

  box.git("-C", worktree, "merge", (await ok(`GET ${run}`)).branch);
  await next("plan:changed", { progress: expect.objectContaining({ stories: { total: 1, done: 1, stale: 0 } }) });
  expect((await ok("GET /dashboard")).waiting).toEqual([]);
  expect(errors).toEqual([]);
});

it("cancels and resumes a run, refuses a second one, and leaves no process when the server stops", async () => {
  const { box, server, call, ok, register, listen } = await served({ ...FILES, ...PLAN });
  const { next } = await listen();
  await register();
  put(box.home, "hang", "");
  const agent = async () => {
    put(box.home, "pid", "");
    return vi.waitFor(
      () => identifyProcess(Number(/^\d+/.exec(readFileSync(join(box.home, "pid"), "utf8"))[0])),
      20_000,
    );
  };
  const [{ id }] = await Promise.all([ok("POST /projects/shop/runs"), agent()]);
  expect(await call("POST /projects/shop/runs")).toMatchObject({
    status: 409,
    body: { error: { code: "run-in-progress" } },
  });
  expect((await ok(`POST /projects/shop/runs/${id}/cancel`)).status).toBe("cancelled");
  await next("run:updated", ended("cancelled"));

  const [, process] = await Promise.all([
    vi.waitFor(() => ok(`POST /projects/shop/runs/${id}/resume`), 20_000),
    agent(),
  ]);
  expect(isRunning(process)).toBe(true);
  await server.close();
  expect(isRunning(process)).toBe(false);
});

it("shows the document that an approval asks about, and keeps a stream with a run under way out of the archive", async () => {
  const { box, call, ok, register, listen } = await served({
    ...FILES,
    "swarm.yaml": config("    require_human_approval: [prd]\n"),
  });
  const { next } = await listen();
  await register();
  put(box.home, "prd.md", PRD);
  const request = { request: "Sell tea", entry: "requirements" };
  expect((await ok("POST /projects/shop/plan", request)).entry).toBe("requirements");

  const { folder } = await ok("POST /projects/shop/streams", { name: "cart", worktree: false });
  put(folder, "epics.md", EPICS);
  put(box.home, "hang", "");
  await ok("POST /projects/shop/streams/cart/runs");
  expect((await call("POST /projects/shop/streams/cart/archive", { outcome: "abandoned" })).body.error.code).toBe(
    "run-in-progress",
  );

  const { id } = await ok("POST /projects/shop/runs", request);
  const { decision } = await next("decision:opened", { runId: id });
  expect((await ok(`GET /projects/shop/runs/${id}/decisions/${decision.id}/document`)).content).toBe(PRD);
});

it.each(["", "/streams/cart"])("approves only what was shown, and gates an edited document again: %j", async (plan) => {
  const { box, call, ok, register, listen } = await served({
    ...FILES,
    "swarm.yaml": config("    require_human_approval: [prd]\n"),
  });
  const { next } = await listen();
  await register();
  put(box.home, "prd.md", PRD);
  put(box.home, "hang", "");
  await ok("POST /projects/shop/streams", { name: "cart", worktree: false });
  const { id } = await ok(`POST /projects/shop${plan}/runs`, { request: "Sell tea", entry: "requirements" });
  const { decision } = await next("decision:opened");
  const url = `/projects/shop/runs/${id}/decisions/${decision.id}`;
  const shown = async () => (await ok(`GET ${url}/document`)).digest;
  const approve = (digest) => call(`POST ${url}`, { answer: { type: "approve", shown: digest } });

  const before = await shown();
  writeFileSync(decision.path, "# Shop\n\nTODO\n");
  expect((await approve(before)).body.error.code).toBe("document-changed");
  await approve(await shown());
  await next("decision:opened", {
    decision: expect.objectContaining({
      path: decision.path,
      question: expect.stringContaining("did not pass its gate"),
    }),
  });
  expect(readFileSync(decision.path, "utf8")).toContain("TODO");
  writeFileSync(decision.path, `${PRD}- FR3: A clerk can refund.\n`);
  await approve(await shown());
  await vi.waitFor(async () => {
    const { tasks } = await ok(`GET /projects/shop/runs/${id}`);
    expect(tasks.find((task) => task.id === decision.id).state).toBe("done");
  }, 20_000);
});

it("goes on with a cancelled run that is answered, shows its agent's files, clears its budget and sees a merge by hand", async () => {
  const { box, ok, register, listen } = await served({ ...FILES, ...PLAN });
  const { next } = await listen();
  await register();
  put(box.home, "ask", "");
  put(box.home, "hang", "");
  const { id, branch } = await ok("POST /projects/shop/runs", { budgetUsd: 5 });
  const run = `/projects/shop/runs/${id}`;
  await next("run:updated", ended("waiting"));
  await vi.waitFor(() => ok(`POST ${run}/cancel`), 20_000);
  await ok(`POST ${run}/decisions/story-1.1`, { answer: { type: "choose", choice: "green" } });
  await vi.waitFor(async () => expect((await ok(`GET ${run}/tasks/story-1.1/diff`)).diff).toContain("+half"), 20_000);

  await ok(`POST ${run}/cancel`);
  rmSync(join(box.home, "hang"));
  expect(await vi.waitFor(() => ok(`POST ${run}/resume`, { budgetUsd: null }), 20_000)).toMatchObject({
    budgetUsd: null,
  });
  await next("run:updated", ended("done"));
  expect(await ok(`GET ${run}`)).toMatchObject({ merge: null, waitsToMerge: true });
  expect((await ok("GET /projects/shop/trace")).standings).toEqual({ FR1: "built", FR2: "built" });
  box.git("merge", "--squash", branch);
  box.commit();
  box.git("branch", "-D", branch);
  expect((await ok("GET /projects/shop/runs")).runs).toMatchObject([{ merge: { merged: true } }]);
});

it("finds the last change to the requirements, and the stories that it touches", async () => {
  const { box, ok, register } = await served(PLAN);
  await register();
  box.write({ "docs/prd.md": PRD.replace("pay for", "pay cash for") });
  box.commit();
  box.write({ "docs/prd.md": box.read("docs/prd.md").replace("small", "little") });
  box.commit();
  expect(await ok("GET /projects/shop/impact/recent")).toMatchObject({
    requirements: [{ id: "FR2", before: expect.stringContaining("pay for"), after: expect.stringContaining("cash") }],
    stories: [{ id: "1.1" }],
  });
});
