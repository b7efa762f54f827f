import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { EPICS, PRD, put, served } from "./fixture.js";

it("registers, shows, moves and unregisters a project", async () => {
  const { box, call, ok } = await served({ "docs/prd.md": PRD });
  expect(await ok("GET /projects")).toEqual([]);
  expect(await call("POST /projects", { repoPath: join(box.root, "docs") })).toMatchObject({
    status: 201,
    body: { name: "project", repoPath: box.root },
  });
  expect(await ok("GET /projects/project")).toMatchObject({ trunk: { phase: "planning" }, streams: [] });

  renameSync(box.root, join(box.base, "moved"));
  expect(await ok("GET /projects")).toMatchObject([{ name: "project", repoExists: false }]);
  expect(await call("GET /projects/project/status")).toMatchObject({
    status: 409,
    body: { error: { code: "repo-missing" } },
  });
  expect(await ok("PUT /projects/project", { repoPath: join(box.base, "moved") })).toMatchObject({ repoExists: true });
  await ok("DELETE /projects/project");
  expect(await call("GET /projects/project")).toMatchObject({
    status: 404,
    body: { error: { code: "project-not-found" } },
  });
});

it("takes a stream through its life", async () => {
  const { box, call, ok, register } = await served();
  await register();
  const path = "/projects/shop/streams/cart";
  const created = await call("POST /projects/shop/streams", { name: "cart", type: "full", worktree: false });
  expect(created).toMatchObject({
    status: 201,
    body: { name: "cart", project: "shop", status: "active", worktree: null },
  });
  expect((await call("POST /projects/shop/streams", { name: "cart" })).status).toBe(409);
  expect(await ok(`PUT ${path}`, { description: "Baskets", ticket: 7 })).toMatchObject({
    description: "Baskets",
    ticket: 7,
  });
  const sentBack = await ok(`PUT ${path}`, { ...(await ok(`GET ${path}`)), ticket: 8 });
  expect([sentBack.ticket, sentBack.artifacts]).toEqual([8, undefined]);
  expect((await call(`PUT ${path}`, { worktree: box.root })).body.error.code).toBe("read-only-field");

  const { worktree } = await ok(`POST ${path}/worktree`);
  expect(await ok(`POST ${path}/worktree/switch`)).toMatchObject({ path: join(box.base, "bmad-wt-cart") });
  put(created.body.folder, "prd/index.md", PRD);
  put(worktree, "draft.js", "");
  expect(await ok(`GET ${path}`)).toMatchObject({
    phase: "planning",
    artifacts: [{ path: "prd/index.md", kind: "prd", phase: "planning" }],
    git: { branch: { state: "empty" }, worktree: { unsaved: ["draft.js"] } },
  });
  expect((await call(`DELETE ${path}/worktree`)).status).toBe(409);
  box.git("-C", worktree, "clean", "-f");
  await ok(`DELETE ${path}/worktree`);
  expect(existsSync(worktree)).toBe(false);

  expect((await call(`POST ${path}/archive`, {})).status).toBe(400);
  expect(await ok(`POST ${path}/archive`, { outcome: "abandoned" })).toMatchObject({
    status: "archived",
    outcome: "abandoned",
  });
  expect(await ok("GET /projects/shop/streams")).toEqual([]);
  expect(await ok("GET /projects/shop/streams?status=archived")).toMatchObject([{ name: "cart", phase: "planning" }]);
  expect((await ok(`GET ${path}/artifacts/prd/index.md`)).content).toBe(PRD);
  expect(await ok(`POST ${path}/restore`)).toMatchObject({ status: "active", ticket: 8 });
  expect(await ok("GET /projects/shop/conflicts")).toMatchObject({ conflicts: [], order: ["cart"] });
});

it("opens a store that was written by hand, whose repository is elsewhere and whose phase is wrong", async () => {
  const { ok } = await served({}, ({ home }) => {
    const store = join(home, ".bmad-studio");
    put(
      store,
      "registry.json",
      JSON.stringify({
        projects: [{ name: "tea", repoPath: "/no/such/tea", storePath: "~/.bmad-studio/projects/tea" }],
      }),
    );
    put(
      store,
      "projects/tea-cart/stream.json",
      JSON.stringify({
        name: "cart",
        project: "tea",
        status: "active",
        phase: "solutioning",
        branch: "stream/cart",
        worktree: "/no/such/worktree",
      }),
    );
    put(store, "projects/tea-cart/prd.md", PRD);
    put(store, "projects/tea/research.md", "# Tea\n");
    return {};
  });
  expect(await ok("GET /projects/tea/streams")).toMatchObject([{ name: "cart", phase: "planning" }]);
  expect(await ok("GET /projects/tea/streams/cart")).toMatchObject({ git: { branch: { state: "unknown" } } });
  expect(await ok("GET /projects/tea/artifacts")).toMatchObject([{ path: "research.md", location: "store" }]);
  expect(await ok("POST /projects/tea/streams/cart/archive", { outcome: "abandoned" })).toMatchObject({
    branch: "stream/cart",
  });
});

it("serves a trunk's artifacts, and no other file of its repository", async () => {
  const { call, ok, register } = await served({ "docs/prd.md": PRD, ".env": "KEY=1", "docs/.env": "KEY=2" });
  await register();
  expect(await ok("GET /projects/shop/artifacts")).toMatchObject([{ path: "docs/prd.md", location: "repo" }]);
  expect((await ok("GET /projects/shop/artifacts/docs/prd.md")).content).toBe(PRD);
  for (const path of [".env", "docs/.env", "app.js"]) {
    expect((await call(`GET /projects/shop/artifacts/${path}`)).status).toBe(404);
  }
});

it("keeps settings that it is not given", async () => {
  const { call, ok } = await served();
  await ok("PUT /settings", { theme: "dark", editor: "vi" });
  await ok("PUT /settings", { createWorktree: false });
  expect(await ok("GET /settings")).toEqual({ theme: "dark", editor: "vi", createWorktree: false });
  expect((await call("PUT /settings", { theme: "plaid" })).status).toBe(400);
});

it.each(["", "/streams/cart"])("reads and approves the plan at /projects/shop%s", async (scope) => {
  const { ok, register } = await served(scope ? {} : { "docs/prd.md": PRD, "docs/epics.md": EPICS });
  await register();
  const { folder } = await ok("POST /projects/shop/streams", { name: "cart", worktree: false });
  if (scope) {
    for (const [path, text] of [
      ["prd.md", PRD],
      ["epics.md", EPICS],
    ]) {
      put(folder, path, text);
    }
  }
  const base = `/projects/shop${scope}`;
  expect(await ok(`POST ${base}/approvals`, { artifact: "prd" })).toMatchObject({ state: "approved" });
  expect(await ok(`GET ${base}/status`)).toMatchObject({
    artifacts: { prd: { state: "approved" } },
    counts: { stories: 1 },
  });
  expect((await ok(`GET ${base}/checks`)).ok).toBe(true);
  expect((await ok(`GET ${base}/impact${scope ? "" : "?since=HEAD"}`)).requirements).toHaveLength(scope ? 2 : 0);
  expect((await ok(`GET ${base}/trace`)).requirements).toHaveLength(2);
});

it("serves resources and configuration, reading typed values from the query", async () => {
  const { call, ok, register } = await served({ "swarm.yaml": "project:\n  name: Tea\n" });
  await register();
  const { resources } = await ok("GET /projects/shop/resources?kind=agent");
  expect(resources).toContainEqual(expect.objectContaining({ name: "reviewer", source: "builtin" }));
  expect((await ok("GET /projects/shop/resources/swarm%2Freviewer")).content).toContain("reviewer");
  expect((await call("GET /projects/shop/resources/nobody")).status).toBe(404);
  expect((await ok("GET /projects/shop/config?explain=true")).config.project.name).toBe("Tea");
  expect((await call("GET /projects/shop/config?explain=perhaps")).status).toBe(400);
});

it("puts approvals and collisions on the dashboard, and follows the files", async () => {
  const config = "methodology:\n  quality:\n    require_human_approval: [prd]\n";
  const { ok, register, listen } = await served({ "docs/prd.md": PRD, "swarm.yaml": config });
  const { next } = await listen();
  expect(await ok("GET /dashboard")).toEqual({ waiting: [], projects: [], diagnostics: [] });
  await register();
  for (const name of ["card", "cash"]) {
    const { folder } = await ok("POST /projects/shop/streams", { name, worktree: false });
    expect((await ok("GET /dashboard")).projects[0].collisions.conflicts).toEqual([]);
    put(folder, "prd.md", PRD.replace("pay", `pay by ${name}`));
    await next("plan:changed", { streamId: name });
  }
  const { waiting, projects } = await ok("GET /dashboard");
  expect(waiting).toMatchObject(
    [null, "card", "cash"].map((streamId) => ({ kind: "approval", streamId, artifact: "prd" })),
  );
  expect(projects[0].collisions.conflicts).toEqual([{ streams: ["card", "cash"], files: [], requirements: ["FR2"] }]);
});

it("says so when a trunk's only documents are in the store", async () => {
  const { ok, register } = await served();
  put((await register()).folder, "prd.md", PRD);
  expect((await ok("GET /projects/shop")).diagnostics).toMatchObject([{ code: "plan-in-store" }]);
});

it("approves only the text that was shown", async () => {
  const { box, ok, call, register } = await served({ "docs/prd.md": PRD });
  await register();
  const read = async () => (await ok("GET /projects/shop/artifacts/docs/prd.md")).fingerprint;
  const approve = (shown) => call("POST /projects/shop/approvals", { artifact: "prd", shown });
  const shown = await read();
  box.write({ "docs/prd.md": `${PRD}- FR3: A clerk can empty any basket.\n` });
  expect(await approve(shown)).toMatchObject({ status: 409, body: { error: { code: "document-changed" } } });
  expect(await approve(await read())).toMatchObject({ body: { state: "approved" } });
});
