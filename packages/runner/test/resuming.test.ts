import { describe, expect, it } from "vitest";
import { project } from "./shell-project.js";
import { EPICS, epicsText, statuses } from "./shop.js";

const hold = (call) =>
  `if [ "$WHO" = ${call} ] && [ ! -e "$OUT/held" ]; then echo half > begun; touch "$OUT/held"; await never; fi`;

async function cancelledAt(shop, asked) {
  const running = shop.run(asked);
  await shop.until("held");
  await shop.cancel();
  return running;
}

describe("resume", () => {
  const NEEDS_KEY = `grep -q KEY .env || { answer '{"blocker":"There is no KEY."}'; exit; }`;

  it("gives a blocked developer a new run.copy, and then a key that was added to the file", async () => {
    const shop = project({ agent: NEEDS_KEY, files: { ".gitignore": ".env\n" } });
    expect((await shop.run()).status).toBe("waiting");
    expect((await shop.resume()).changes).toBeUndefined();
    expect(shop.calls()).toHaveLength(1);

    shop.write({ ".env": "OTHER=1\n" });
    shop.configure({ copy: [".env"] });
    expect(await shop.resume()).toMatchObject({ status: "waiting", changes: ["run.copy"] });
    shop.write({ ".env": "OTHER=1\nKEY=1\n" });
    expect(await shop.resume()).toMatchObject({ status: "done", changes: ["run.copy", ".env"] });
    expect(shop.calls().map((call) => call.split(":")[0])).toEqual(["developer", "developer", "developer", "reviewer"]);
  });

  it("takes new wording to work that is unfinished or built, adds a new story and drops one that is gone", async () => {
    const shop = project({ stories: { 1.1: [], 1.2: ["1.1"], 1.3: ["1.2"] }, agent: hold("reviewer:1.2:1") });
    await cancelledAt(shop);
    const epics = epicsText({ 1.1: [], 1.2: ["1.1"], 1.4: ["1.2"] }).replace(/(1\.[12]) is there/g, "$1 is blue");
    shop.write({ [EPICS]: epics });
    await expect(shop.resume()).rejects.toMatchObject({ code: "uncommitted-plan" });
    shop.commit();
    shop.setAgent(`[ $BMAD_AGENT = developer ] && echo blue > "blue-$BMAD_STORY"`);

    const run = await shop.resume({ merge: true });
    expect(statuses(run)).toEqual({ 1.1: "done", 1.2: "done", 1.4: "done" });
    expect(run.changes).toEqual([
      "the commits of main",
      "story 1.1, 1.2 (reworded)",
      "story 1.4 (new)",
      "story 1.3 (no longer to be built)",
    ]);
    expect(shop.brief("developer:1.2:2")).toContain("Part 1.2 is blue");
    expect(shop.filesOn("main")).toEqual(expect.arrayContaining(["blue-1.1", "blue-1.2", "blue-1.4"]));
    expect(await shop.run({ stale: true })).toBeUndefined();
  });

  it("holds finished work to a criterion that was reworded before its merge, and adds no story to it", async () => {
    const shop = project({
      agent: `grep -q blue "$OUT/brief-$WHO" && [ $BMAD_AGENT = developer ] && echo blue > blue`,
    });
    await shop.run();
    shop.commit({ [EPICS]: epicsText({ 1.1: [], 1.2: [] }).replace("1.1 is there", "1.1 is blue") });
    const run = await shop.resume({ merge: true });
    expect(run).toMatchObject({ merge: { merged: true }, changes: ["the commits of main", "story 1.1 (reworded)"] });
    expect(statuses(run)).toEqual({ 1.1: "done" });
    expect(shop.read("blue")).toBe("blue\n");
  });

  it("tests again what other commands have refused, and pays no developer for that", async () => {
    const shop = project({ settings: { test: "test ! -e src/1.1", maxAttempts: 1 } });
    expect((await shop.run()).status).toBe("failed");
    shop.configure({ test: "sh test.sh" });
    expect(await shop.resume({ retry: true })).toMatchObject({ status: "done", changes: ["run.test"] });
    expect(shop.calls()).toEqual(["developer:1.1:1", "reviewer:1.1:2"]);
  });

  it("tests again what other commands have passed", async () => {
    const shop = project({ agent: hold("reviewer:1.1:1"), settings: { maxAttempts: 1 } });
    await cancelledAt(shop);
    shop.configure({ test: "test ! -e src/1.1" });
    expect(statuses(await shop.resume())).toEqual({ 1.1: "failed" });
  });
});

describe("a new run after cancel", () => {
  it("goes on from a story's unfinished work, although it is asked for in another way", async () => {
    const shop = project({ stories: { 1.1: [], 1.2: ["1.1"] }, agent: hold("reviewer:1.1:1") });
    const first = await cancelledAt(shop);
    const second = await shop.run({ stories: ["1.1"] });
    expect([second.status, second.id === first.id]).toEqual(["done", false]);
    expect(shop.calls()).toEqual(["developer:1.1:1", "reviewer:1.1:1", "reviewer:1.1:1"]);
    expect(shop.git("branch", "--list", "*story*")).toBe("");
  });

  it("keeps the request", async () => {
    const shop = project({ agent: hold("developer:fix:1") });
    const first = await cancelledAt(shop, { request: "Mend the till", entry: "bug" });
    const second = await shop.run();
    expect(second).toMatchObject({ id: first.id, status: "done", request: "Mend the till" });
    expect(shop.filesOn(second.branch)).toContain("begun");
  });
});
