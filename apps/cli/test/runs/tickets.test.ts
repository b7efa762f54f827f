import { complete, impact, report, status } from "@bmad/sdk";
import { expect, it } from "vitest";
import { project, statuses } from "./project.js";

const ROOT = "_bmad-output/initiative-shop";
const CART = `${ROOT}/epic-cart`;
const SPEC = `${ROOT}/spec-shop/spec-shop.md`;
const entry = (id, more = "") =>
  `[[entry]]\nid = ${id}\ntype = "story"\ntitle = "Part ${id}"\nverify = "Part ${id} is there."\ncovers = ["CAP-1"]\n${more}\n`;

/** Two initiatives, of which only an ignored file says which is active. */
function tree(entries, options = {}) {
  const box = project({
    ...options,
    files: {
      ".gitignore": "config.user.toml\n",
      "_bmad/config.toml": '[core]\noutput_folder = "{project-root}/_bmad-output"\n',
      "_bmad/custom/config.user.toml": '[core]\nactive_initiative = "initiative-shop"\n',
      "_bmad-output/initiative-other/tickets.toml": entry(1),
      [SPEC]: "# Shop\n\n## Capabilities\n\n- **CAP-1:** A buyer can pay.\n\n## Rounding\n\nRound half to even.\n",
      [`${ROOT}/tickets.toml`]: '[[epic]]\nid = 1\nslug = "epic-cart"\ntitle = "Cart"\n',
      [`${CART}/epic-cart.md`]: "---\ntype: epic\n---\n\n# Cart\n\nThe total never surprises.\n",
      [`${CART}/tickets.toml`]: entries.join("\n"),
      ...options.files,
    },
  });
  return { ...box, planOf: (id) => box.read(`${CART}/story-part-${id}-plan.md`) };
}

it("builds a ticket tree in parallel from its `after` lists, and says what waits for a person", async () => {
  const built = "\uFEFF---\r\nticket: '4'\r\nstatus: 'built'\r\n---\r\n\r\nNotes.\r\n";
  const box = tree(
    [
      entry(1, 'references = ["../spec-shop/spec-shop.md#rounding"]'),
      entry(2),
      entry(3, "after = [1, 2]\ndone_checkpoint = true"),
      entry(4),
      entry(5, "hitl = true"),
      entry(6, "after = [3]"),
    ],
    {
      // Each of the first two waits until the other has started.
      agent:
        'case "$WHO" in developer:1.1:*) touch "$OUT/one"; await two;; developer:1.2:*) touch "$OUT/two"; await one;; esac',
      files: { [`${CART}/story-part-4-plan.md`]: built },
    },
  );
  const result = await box.run({ merge: true });
  expect(statuses(result)).toEqual({ 1.1: "done", 1.2: "done", 1.3: "done", 1.4: "done" });
  expect(result.leftOut?.map(({ id, cause }) => `${id} ${cause}`)).toEqual([
    "1.3 checkpoint",
    "1.5 hitl",
    "1.6 dependency",
  ]);
  expect((await report(box.sdkHost, {})).markdown).toMatch(
    /^# 3 of 4 stories done[^]*Part 3 \| built, and waits[^]*## Waiting for a person\n\n- Story 1\.3/,
  );
  expect(box.calls()).not.toContain("developer:1.4:1");
  expect(box.brief("developer:1.1:1")).toMatch(/spec-shop.md#rounding[^]*Round half to even[^]*never surprises/);
  expect(box.planOf(1)).toBe('---\ntitle: "Part 1"\nticket: 1\nstatus: done\n---\n');
  expect(box.planOf(3)).toContain("status: built");
  expect(box.planOf(4)).toBe(built.replace("built", "done"));
  expect(box.filesOn("main").filter((path) => path.includes("sprint"))).toEqual([]);

  expect(statuses(await box.run({ stories: ["1.3"], merge: true }))).toEqual({ 1.3: "done" });
  expect(box.planOf(3)).toContain("status: done");
  box.write({ [SPEC]: box.read(SPEC).replace("pay", "pay twice") });
  expect((await impact(box.sdkHost, { since: "HEAD" })).requirements).toMatchObject([
    { id: "CAP1", change: "changed" },
  ]);
  expect((await status(box.sdkHost, {})).stories[0]).toMatchObject({ stale: true });
});

it("adds a request as an epic of the same form", async () => {
  const agent = `if [ "$BMAD_AGENT" = story-engineer ]; then
  printf '\\n[[epic]]\\nid = 2\\nslug = "epic-fees"\\n' >> "$BMAD_OUTPUT"; mkdir ${ROOT}/epic-fees; cd ${ROOT}/epic-fees
  printf -- '---\\ntype: epic\\n---\\n\\n# Fees\\n\\nLate costs more.\\n' > epic-fees.md
  echo '${entry(1)}${entry(2, "hitl = true")}' > tickets.toml; exit
fi`;
  const architecture = { [`${ROOT}/architecture-shop/architecture-shop.md`]: "# Design\n\nOne service.\n" };
  const box = tree([entry(1)], { agent, files: architecture, config: { methodology: { autonomy: "auto" } } });
  const result = await box.run({ request: "Charge late fees", entry: "feature" });
  expect(statuses(result)).toEqual({ 2.1: "done" });
  expect(result.leftOut).toMatchObject([{ id: "2.2", cause: "hitl" }]);
  expect(box.filesOn(result.branch)).toContain(`${ROOT}/epic-fees/story-part-1-plan.md`);
  expect(box.brief(box.calls()[0])).toContain('id = 2\nslug = "epic-late-fees"');
});

it("does not carry a run over to the initiative that has become active", async () => {
  const box = tree([entry(1)], { agent: '[ -e "$OUT/mended" ] || exit 1' });
  const failed = await box.run();
  expect(failed.status).toBe("failed");
  box.signal("mended");
  box.write({ "_bmad/custom/config.user.toml": '[core]\nactive_initiative = "initiative-other"\n' });
  expect(statuses(await box.run())).toEqual({ 1: "done" });
});

it("completes a ticket that BMAD's own skill has left at `built`", async () => {
  const box = tree([entry(1)]);
  box.write({ "src/cart": "built", [`${CART}/story-part-1-plan.md`]: "---\nticket: 1\nstatus: built\n---\n" });
  const result = await complete(box.sdkHost, { task: "1.1", review: { verdict: "approve", findings: [] } });
  expect(result).toMatchObject({ ok: true, diagnostics: [] });
  expect(box.planOf(1)).toBe("---\nticket: 1\nstatus: done\n---\n");
});
