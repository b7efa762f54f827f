import { expect, it } from "vitest";
import { project } from "./shell-project.js";

const has = (text) => expect.stringContaining(text);

it("says what needs the user, what is broken and what waits, while the work is not merged", async () => {
  const shop = project({
    stories: { 1.1: [], 1.2: [], 1.3: ["1.2"] },
    agent: `[ "$WHO" != developer:1.2:1 ] || touch broken`,
    settings: { maxAttempts: 1 },
  });
  const { branch } = await shop.run();
  const overview = await shop.overview();
  expect(Object.keys(overview)).toEqual(["needs-you", "open", "unchecked", "built", "try", "cost"]);
  expect(overview).toMatchObject({
    "needs-you": [has("bmad-swarm resume --retry"), has(`git merge ${branch}`)],
    open: [has("Story 1.2: Part 1.2 failed"), "Blocked by a failure: 1.3"],
    built: ["Story 1.1: Part 1.1 (not proven, tests passed, review approved, not merged)"],
    cost: [has("3 agent calls")],
  });
});

it("keeps what agents reported and nobody checked, across runs, until a later reviewer closes it", async () => {
  const shop = project({
    settings: { disabledPhases: [] },
    agent: `case "$WHO" in
      developer:1.1:1) answer '{"open":["A refund is paid twice."]}';;
      reviewer:1.1:1) answer '{"verdict":"approve","findings":[{"severity":"medium","message":"A refund is paid twice."}]}'; exit;;
      qa:qa:1) answer '{"verdict":"approve","summary":"All is well. Mail was not checked against the real relay."}';;
      reviewer:fix:1) answer "{\\"verdict\\":\\"approve\\",\\"closed\\":[\\"$(sed -n 's/^- \\[\\(.*\\)\\].*refund.*/\\1/p' "$OUT/brief-$WHO")\\"]}"; exit;;
    esac`,
  });
  await shop.run({ merge: true });
  expect(shop.brief("qa:qa:1")).toMatch(/## Waived or left open\n\n.*A refund is paid twice/);
  expect(await shop.report()).toMatch(/Passed, as far as it checked[^#]*Not checked: Mail was not checked/);

  await shop.discard();
  expect(await shop.overview()).toMatchObject({
    "needs-you": [],
    open: ["Story 1.1: A refund is paid twice. (medium, from the developer and the reviewer)"],
    unchecked: expect.arrayContaining(["Mail was not checked against the real relay. (from QA)"]),
  });

  await shop.run({ request: "Pay a refund once", entry: "bug", merge: true });
  expect(await shop.overview()).toMatchObject({
    open: [],
    unchecked: expect.arrayContaining([has("real relay")]),
    built: [has("Pay a refund once"), has("Story 1.1")],
    cost: [has("2 agent calls"), has("In all 2 runs")],
  });
});
