import { expect, it } from "vitest";
import { runCli } from "./support/cli.js";
import { createReferenceApp } from "./support/reference-app.js";

it("has a plan that passes its checks", async () => {
  const app = createReferenceApp();
  expect((await runCli(app, "check", "--json")).json()).toMatchObject({ ok: true, diagnostics: [] });
  expect((await runCli(app, "status", "--json")).json().counts).toEqual({ requirements: 6, epics: 2, stories: 6 });
});

it("builds three stories that each add a migration at once, sandboxed, with only what init wrote", async () => {
  const app = createReferenceApp({ nextNumber: true });
  const own = JSON.parse(app.read("../home/.bmad/swarm.yaml"));
  own.methodology.phases.implementation = { parallel_devs: 3 };
  app.write({ "../home/.bmad/swarm.yaml": JSON.stringify(own) });
  expect((await runCli(app, "init", "--yes")).exitCode).toBe(0);
  expect(app.read("swarm.yaml")).toMatch(
    /services: \{ db: postgres \}.*\n {2}prepare: \(cd backend && npm run migrate\)/,
  );
  app.commit("Add bmad-swarm");

  const run = await runCli(app, "run", "--epic", "1", "--merge", "--json");
  expect(run.json(), run.stderr).toMatchObject({
    status: "done",
    sandboxed: true,
    stories: ["1.1", "1.2", "1.3"].map((id) => ({ id, status: "done", proof: "proven" })),
  });
  expect(run.stderr).toMatch(/backend: npm test: \d+ passed\n.*frontend: npm test.*: \d+ passed/);
  const numbers = app.git("ls-files", "backend/migrations").match(/\d{3}/g);
  expect(numbers).toEqual(["001", "002", "003", "004"]);

  const journal = app.read(`.git/bmad-swarm/runs/${run.json().id}/journal.jsonl`);
  const events = journal
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const firstEnd = events.findIndex(({ type }) => type === "task-done");
  expect(events.slice(0, firstEnd).filter(({ type }) => type === "task-started")).toHaveLength(3);
}, 900_000);
