import { once } from "node:events";
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { createEventHub } from "../src/event-hub.js";
import { EPICS, PRD, put, served } from "./fixture.js";

it("reports a stream's life and what an editor does to its files, numbered without a gap", async () => {
  const { ok, listen, register, errors } = await served();
  const { next, events } = await listen();
  const cart = { projectId: "shop", streamId: "cart" };
  await next("connection:status", { status: "connected", reload: true });
  await register();
  await next("project:added", { projectId: "shop" });
  const { folder } = await ok("POST /projects/shop/streams", { name: "cart", worktree: false });
  await next("stream:created", { ...cart, name: "cart" });
  expect(await ok("GET /projects/shop/streams")).toMatchObject([{ phase: null }]);

  put(folder, "prd/index.md", PRD);
  await next("artifact:created", { ...cart, filename: "prd/index.md", phase: "planning" });
  await next("stream:phase-changed", { ...cart, phase: "planning", artifacts: ["prd/index.md"] });
  await next("plan:changed", cart);
  expect(await ok("GET /projects/shop/streams")).toMatchObject([{ phase: "planning" }]);
  put(folder, "prd/index.md", `${PRD}- FR3: A clerk can refund.\n`);
  await next("artifact:updated", { ...cart, filename: "prd/index.md" });
  rmSync(join(folder, "prd"), { recursive: true });
  await next("artifact:deleted", { ...cart, filename: "prd/index.md" });
  await next("stream:phase-changed", { phase: null });

  await ok("PUT /projects/shop/streams/cart", { description: "Baskets" });
  await next("stream:updated", { ...cart, changes: { description: "Baskets" } });
  const archived = await ok("POST /projects/shop/streams/cart/archive", { outcome: "abandoned" });
  await next("stream:archived", { ...cart, outcome: "abandoned" });
  rmSync(archived.folder, { recursive: true });
  await next("stream:deleted", cart);
  await ok("PUT /settings", { theme: "dark" });
  await next("settings:updated");
  await ok("DELETE /projects/shop");
  await next("project:removed");
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index));
  expect(errors).toEqual([]);
});

it("reports what changes in a project's own repository", async () => {
  const { box, listen, register } = await served();
  const { next } = await listen();
  await register();
  await next("project:added");
  box.write({ "artifacts/planning/prd.md": PRD });
  await next("artifact:created", { streamId: null, filename: "artifacts/planning/prd.md" });
  await next("project:phase-changed", { phase: "definition" });
  box.commit();
  await next("branches:changed", { projectId: "shop" });
  box.write({ "swarm.yaml": "output:\n  artifacts_dir: plans\n" });
  await next("resources:changed");
  await next("project:updated");
  box.write({ "plans/planning/prd.md": PRD });
  await next("artifact:created", { filename: "plans/planning/prd.md" });
});

it("catches up with a repository that is made later, comes back, or is replaced", async () => {
  const { box, ok, listen, register } = await served({ "docs/prd.md": PRD });
  const { next } = await listen();
  const [git, aside] = [join(box.root, ".git"), join(box.base, "aside")];
  const stories = async () => (await ok("GET /dashboard")).projects[0].trunk.stories.total;
  renameSync(git, aside);
  await register();
  await next("project:added");
  renameSync(aside, git);
  await next("project:updated");
  box.git("branch", "other");
  await next("branches:changed");

  renameSync(box.root, aside);
  await next("project:updated");
  expect(await stories()).toBe(0);
  cpSync(aside, box.root, { recursive: true });
  await next("project:updated");
  box.write({ "docs/epics.md": EPICS });
  await vi.waitFor(async () => expect(await stories()).toBe(1), 20_000);
});

it("follows the user's own settings", async () => {
  const { box, ok, listen, register } = await served();
  const { next } = await listen();
  await register();
  await next("project:added");
  const phases = async () => (await ok("GET /projects/shop")).trunk.phases.map(({ state }) => state);
  expect(await phases()).not.toContain("disabled");
  put(box.home, ".bmad/swarm.yaml", "methodology:\n  phases:\n    delivery:\n      enabled: false\n");
  await next("project:updated");
  expect(await phases()).toContain("disabled");
});

it("reports a damaged record, and answers with it rather than with nothing", async () => {
  const { box, call, listen } = await served();
  const { next } = await listen();
  put(box.home, ".bmad-studio/registry.json", "{");
  await next("store:problem", { code: "store-corrupt" });
  expect(await call("GET /projects")).toMatchObject({ status: 500, body: { error: { code: "store-corrupt" } } });
});

it("says goodbye to its clients and frees its port when it stops", async () => {
  const { server, listen } = await served();
  const { socket } = await listen();
  const [[code]] = await Promise.all([once(socket, "close"), server.close()]);
  expect(code).toBe(1001);
  await expect(fetch(server.url)).rejects.toThrow();
});

it("drops events for a client that does not read, then tells it to reload", async () => {
  const hub = createEventHub();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (client) => hub.add(client));
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => (client.terminate(), server.close()));
  const events = [];
  client.on("message", (data: Buffer) => events.push(JSON.parse(data.toString())));
  await once(client, "open");
  client.pause();
  for (let count = 0; count < 200; count++) hub.publish({ type: "big", payload: { text: "x".repeat(200_000) } });
  client.resume();
  await vi.waitFor(
    () => expect(events.at(-1)).toMatchObject({ seq: 200, payload: { status: "behind", reload: true } }),
    20_000,
  );
  expect(events.length).toBeLessThan(200);
});
