import { expect, it } from "vitest";
import { runCli, startCli } from "./support/cli.js";
import { createReferenceApp } from "./support/reference-app.js";

const EPICS = "_bmad-output/planning-artifacts/epics.md";

it("changes its mind during one story and after another, adds a key, and ends in one run", async () => {
  const app = createReferenceApp();
  const own = JSON.parse(app.read("../home/.bmad/swarm.yaml"));
  own.methodology.phases.implementation = { parallel_devs: 3 };
  own.run.copy = ["backend/.env"];
  app.write({ "../home/.bmad/swarm.yaml": JSON.stringify(own), "backend/.env": "LOG=quiet\n" });
  const answerWith = (name: string, criterion: string, from: string, to: string) => [
    { path: `backend/src/routes/${name}.js`, from, to },
    { path: `backend/test/${name}.test.js`, from, to },
    { path: EPICS, from: `${criterion} ${from}`, to: `${criterion} ${to}` },
  ];
  const [taken, unnamed] = ["Answer 423 for a room that is taken", "Answer 422 for an item with no name"];
  app.cue("1.1", {
    held: true,
    told: { [taken]: answerWith("bookings", "for that day, then the answer is", "409", "423") },
  });
  app.cue("1.2", { told: { [unnamed]: answerWith("equipment", "when I add it, then the answer is", "400", "422") } });
  app.cue("1.3", { needs: { file: "backend/.env", key: "FAULT_DESK_KEY" } });
  const cli = async (...args: string[]) => {
    const result = await runCli(app, ...args, "--json");
    return { ...result.json(), stderr: result.stderr };
  };

  // During a story.
  const first = startCli(app, ["run", "--epic", "1", "--json"]);
  await new Promise<void>((resolve) => {
    first.child.stderr.on("data", (text: string) => text.includes("Book a room") && resolve());
    void first.finished.then(() => resolve());
  });
  const hasBegun = async () => JSON.stringify((await cli("logs", "story-1.1")).entries).includes("Begun");
  await expect.poll(hasBegun, { timeout: 600_000, interval: 3000 }).toBe(true);
  expect(await cli("tell", "--story", "1.1", taken)).toMatchObject({ run: { running: true }, fix: false });
  app.release("1.1");
  const waiting = await first.finished;
  expect(waiting.json(), waiting.stderr).toMatchObject({
    status: "waiting",
    stories: [{ status: "done" }, { status: "done" }, { status: "pending" }],
    decisions: [{ id: "story-1.3", kind: "blocker" }],
  });

  // After a story, and while a developer waits.
  expect(await cli("tell", "--story", "1.2", unnamed)).toMatchObject({ run: { running: false }, fix: true });
  app.write({ "backend/.env": "LOG=quiet\nFAULT_DESK_KEY=desk-key-for-tests\n" });
  const done = await cli("resume", "--merge");
  expect(done, done.stderr).toMatchObject({
    id: waiting.json().id,
    status: "done",
    merge: { merged: true },
    changes: ["backend/.env"],
    stories: ["1.1", "1.2", "1.3"].map((id) => ({ id, status: "done", proof: "proven" })),
  });
  expect(done.stderr).toContain("It takes in what you have changed: backend/.env.");
  expect((await cli("runs")).runs).toHaveLength(1);

  // Each change of mind, and the key, cost one developer's call. Only work that could land was reviewed.
  const calls = done.tasks.map(({ timeline }) =>
    timeline.map(({ activity }) => activity).filter((each) => each === "work" || each === "review"),
  );
  expect(calls).toEqual([
    ["work", "work", "review"],
    ["work", "review", "work", "review"],
    ["work", "work", "review"],
  ]);
  expect(done.tasks.flatMap(({ setbacks }) => setbacks)).toEqual([]);
  // What each developer had written before it was told, or blocked, is there.
  expect(app.read("backend/src/routes/bookings.js")).toContain("423");
  expect(app.read("backend/src/routes/equipment.js")).toContain("422");
  expect(app.read("backend/src/routes/faults.js")).toContain("faults");
  expect(app.read(EPICS)).toMatch(/the answer is 423\.[^]*the answer is 422\./);
  expect(await cli("check")).toMatchObject({ ok: true, diagnostics: [] });
  expect((await cli("status")).counts).toEqual({ requirements: 6, epics: 2, stories: 6 });
}, 1_200_000);
