import { describe, expect, it } from "vitest";
import { project } from "./shell-project.js";
import { EPICS, statuses } from "./shop.js";

/** Shell lines that hold one call until the test lets it go. */
const hold = (call) => `if [ "$WHO" = ${call} ]; then touch "$OUT/held"; await go; fi`;
const reword = (from, to) => `sed 's/${from}/${to}/' ${EPICS} > "$OUT/epics" && cat "$OUT/epics" > ${EPICS}`;

describe("tell", () => {
  it("reaches the story under way before any review is paid for, and every later brief", async () => {
    const shop = project({
      stories: { 1.1: [], 1.2: ["1.1"] },
      agent: hold("developer:1.1:1"),
      settings: { maxAttempts: 1 },
    });
    const running = shop.run();
    await shop.until("held");
    expect(await shop.tell("Use semicolons")).toMatchObject({ run: { running: true }, fix: false });
    await shop.tell("Call it a basket", "1.2");
    shop.signal("go");

    expect((await running).status).toBe("done");
    expect(shop.calls()).toEqual([
      "developer:1.1:1",
      "developer:1.1:2",
      "reviewer:1.1:2",
      "developer:1.2:1",
      "reviewer:1.2:1",
    ]);
    for (const call of shop.calls().slice(1)) {
      expect(shop.brief(call)).toContain("Use semicolons");
      expect(shop.brief(call).includes("Call it a basket")).toBe(call.includes("1.2"));
    }
  });

  it("keeps a secret of a copied file out of what it stores", async () => {
    const shop = project({ files: { ".gitignore": ".env\n" }, settings: { copy: [".env"] } });
    shop.write({ ".env": "DESK_PASSWORD=plum-orchard-42\n" });
    const { instruction } = await shop.tell("Log in with plum-orchard-42");
    expect(instruction.text).toMatch(/^Log in with (?!.*plum)/);
  });

  it("stops a review that it has overtaken", async () => {
    const shop = project({ agent: hold("reviewer:1.1:1") });
    const running = shop.run();
    await shop.until("held");
    await shop.tell("Call it a basket", "1.1");
    expect((await running).tasks[0]).toMatchObject({ state: "done", setbacks: [] });
    expect(shop.calls().slice(2)).toEqual(["developer:1.1:2", "reviewer:1.1:2"]);
  });

  it.each([false, true])("fixes a built story and its criteria, once (merged: %s)", async (merge) => {
    const shop = project({ stories: { 1.1: [], 1.2: ["1.1"] } });
    const first = await shop.run({ merge });
    expect(await shop.tell("Paint it blue", "1.1")).toMatchObject({ fix: true });
    shop.setAgent(
      `if [ $BMAD_AGENT = developer ]; then echo blue > src/1.1; ${reword("1.1 is there", "1.1 is blue")}; exit; fi`,
    );

    const second = await shop.run({ merge: true });
    expect(second).toMatchObject({ status: "done", merge: { merged: true }, stories: [{ id: "1.1" }] });
    expect(second.branch === first.branch).toBe(!merge);
    expect(shop.calls().slice(4)).toEqual(["developer:1.1:1", "reviewer:1.1:1"]);
    expect(shop.brief("reviewer:1.1:1")).toContain("Paint it blue");
    const { plan } = await shop.plan();
    expect(plan.stories.map(({ criteria }) => criteria)).toEqual([["Part 1.1 is blue."], ["Part 1.2 is there."]]);
    expect(shop.read("src/1.1")).toBe("blue\n");
    // Its evidence is of the new wording, so nothing is stale and nothing is pending.
    expect(await shop.run({ stale: true })).toBeUndefined();
  });

  it("lets no other story's criteria be changed, and asks again for a story that has failed", async () => {
    const shop = project({
      stories: { 1.1: [], 1.2: ["1.1"] },
      agent: reword("1.2 is there", "1.2 is optional"),
      settings: { maxAttempts: 1 },
    });
    await shop.tell("Paint it blue", "1.1");
    expect((await shop.run()).reason).toContain("It changed the plan: story 1.2");
    shop.setAgent("");
    await shop.tell("Leave 1.2 alone", "1.1");
    expect((await shop.resume()).status).toBe("done");
    await expect(shop.tell("Hm", "7.7")).rejects.toMatchObject({ code: "unknown-story" });
  });
});

describe("cancel", () => {
  it("stops one story and keeps its work, while the rest go on", async () => {
    const shop = project({
      stories: { 1.1: [], 1.2: [], 1.3: ["1.1"] },
      agent: `if [ "$WHO" = developer:1.1:1 ]; then echo half > begun; touch "$OUT/held"; await never; fi`,
    });
    const running = shop.run();
    await shop.until("held");
    await shop.cancel({ story: "1.1" });
    const run = await running;
    expect(run).toMatchObject({ status: "cancelled", reason: "You cancelled story 1.1." });
    expect(statuses(run)).toEqual({ 1.1: "failed", 1.2: "done", 1.3: "blocked" });
    expect(shop.filesOn(run.tasks[0].branch)).toContain("begun");
    await expect(shop.cancel({ story: "1.2" })).rejects.toMatchObject({ code: "story-built" });

    const resumed = await shop.resume({ retry: true });
    expect(resumed.status).toBe("done");
    expect(shop.filesOn(resumed.branch)).toContain("begun");
  });

  it("stops a merge that is testing, and returns when the next command may start", async () => {
    const shop = project();
    await shop.run();
    const wait = `touch "${shop.base}/held"; while [ ! -e "${shop.base}/go" ]; do sleep 0.05; done\n`;
    shop.commit({ "test.sh": wait });
    const before = shop.git("rev-parse", "main");
    const merging = shop.resume({ merge: true });
    await shop.until("held");

    expect((await shop.cancel()).status).toBe("cancelled");
    expect(shop.git("rev-parse", "main")).toBe(before);
    shop.signal("go");
    expect((await shop.resume({ merge: true })).merge).toEqual({ merged: true });
    expect((await merging).merge).toBeNull();
  });
});
