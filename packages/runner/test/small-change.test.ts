import { staleStories } from "@bmad/gates";
import { expect, it } from "vitest";
import { project } from "./shell-project.js";
import { EPICS } from "./shop.js";

const edit = (script) =>
  `if [ $BMAD_AGENT = developer ]; then sed '${script}' ${EPICS} > "$OUT/epics" && cat "$OUT/epics" > ${EPICS}; fi`;
const ACCEPTS = `[ $BMAD_AGENT != reviewer ] || { answer '{"verdict":"approve","accepted":[{"test":"story 1.1","reason":"Asked for."}]}'; exit; }`;

async function changed(agent, entry = "change") {
  const shop = project({ stories: { 1.1: [], 1.2: [] }, settings: { maxAttempts: 1 } });
  await shop.run({ merge: true });
  shop.configure({ disabledPhases: [] });
  shop.setAgent(agent);
  const run = await shop.run({ request: "Paint it blue", entry, merge: true });
  const stored = await shop.plan();
  return { shop, run, stored, stale: [...staleStories(stored).keys()] };
}

it("costs a developer and a reviewer, and keeps done the story whose criterion it rewords", async () => {
  const { shop, run, stored, stale } = await changed(`${ACCEPTS}\n${edit("s/1.1 is there/1.1 is blue/")}`);
  expect([run.status, shop.calls().slice(4)]).toEqual(["done", ["developer:fix:1", "reviewer:fix:1"]]);
  expect(shop.brief("reviewer:fix:1")).toContain('lose "Part 1.1 is there." and gain "Part 1.1 is blue."');
  expect(stored.plan.stories.map(({ criteria }) => criteria)).toEqual([["Part 1.1 is blue."], ["Part 1.2 is there."]]);
  expect([stored.plan.requirements.length, stored.plan.epics.length, stale]).toEqual([2, 1, []]);
});

it("leaves stale a story that it gives one more criterion", async () => {
  const { run, stale } = await changed(`${ACCEPTS}\n${edit("s/- Part 1.1 is there./&\\\n- It is blue./")}`);
  expect([run.status, stale]).toEqual(["done", ["1.1"]]);
});

it.each([
  ["a rewording that the reviewer has not accepted", "s/1.2 is there/1.2 is blue/", "change", "Nobody accepted this"],
  ["a story that it removes", "/### Story 1.2/,$d", "change", "It changed the plan"],
  ["any rewording, for a bug", "s/1.1 is there/1.1 is blue/", "bug", "It changed protected files"],
])("refuses %s", async (_, script, entry, reason) => {
  expect((await changed(`${ACCEPTS}\n${edit(script)}`, entry)).run.reason).toContain(reason);
});
