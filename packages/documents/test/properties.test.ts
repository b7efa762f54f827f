import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parsePlan, setStoryFileStatus, setStoryStatus, statusEdits } from "../src/index.js";
import { byId, planOf } from "./plans.js";

const word = fc.constantFrom(
  "members",
  "borrow",
  "tools,",
  "within",
  "7",
  "days.",
  "(or",
  "less)",
  "café",
  "a-b",
  "FR1",
  "x_y",
  "notes:",
  "and",
  "貸出",
  "Given",
);
const sentence = fc.array(word, { minLength: 1, maxLength: 10 }).map((words) => ["The", ...words]);
const content = fc.record({
  requirements: fc.array(sentence, { minLength: 1, maxLength: 4 }),
  criteria: fc.array(sentence, { minLength: 1, maxLength: 3 }),
});
const style = fc.record({
  wrapEvery: fc.integer({ min: 1, max: 12 }),
  boldEvery: fc.integer({ min: 1, max: 12 }),
  id: fc.constantFrom("FR#:", "**FR#:**", "**FR-00#**:", "__FR-#__ —"),
  bullet: fc.constantFrom("- ", "* ", "1. ", "- [ ] ", "- [x] "),
  eol: fc.constantFrom("\n", "\r\n", "\r"),
  gap: fc.constantFrom("\n", "\n\n", "  \n"),
  bom: fc.constantFrom("", "\uFEFF"),
  form: fc.constantFrom("NFC", "NFD"),
});

function render({ requirements, criteria }, { wrapEvery, boldEvery, id, bullet, eol, gap, bom, form }) {
  const flow = (words) =>
    words
      .map((each, index) => ((index + 1) % boldEvery === 0 ? `**${each}**` : each))
      .reduce((text, each, index) => text + (index % wrapEvery === 0 ? "\n   " : " ") + each);
  const save = (text) => bom + text.normalize(form).replaceAll("\n", eol);
  const definitions = requirements.map((words, index) => `${bullet}${id.replace("#", index + 1)} ${flow(words)}`);
  return {
    prd: save(`# Shed\n\n## Requirements\n\n${definitions.join(gap)}\n`),
    epics: save(
      `### Story 1.1: Lend\n\n**Acceptance Criteria:**\n\n${criteria.map((words) => bullet + flow(words)).join(gap)}\n`,
    ),
  };
}

const fingerprintsOf = ({ requirements, stories }) => byId([...requirements, ...stories], "fingerprint");

test("fingerprints are blind to wrapping, bold, bullets, ticks, line ends and the spelling of ids", async () => {
  await fc.assert(
    fc.property(content, style, style, (words, one, other) => {
      const fingerprints = fingerprintsOf(planOf(render(words, one)));
      expect(Object.keys(fingerprints)).toHaveLength(words.requirements.length + 1);
      expect(fingerprintsOf(planOf(render(words, other)))).toEqual(fingerprints);
    }),
    { numRuns: 300 },
  );
});

test("one more word changes its own fingerprint and its document's, and no other", async () => {
  await fc.assert(
    fc.property(content, style, fc.nat(), word, (words, layout, pick, added) => {
      const edited = structuredClone(words);
      const sentences = [...edited.requirements, ...edited.criteria];
      const index = pick % sentences.length;
      sentences[index].push(added);
      const [before, after] = [words, edited].map((each) => planOf(render(each, layout)));
      const changed = Object.entries(fingerprintsOf(after)).filter(([id, now]) => fingerprintsOf(before)[id] !== now);
      const [id, kind] = index < words.requirements.length ? [`FR${index + 1}`, "prd"] : ["1.1", "epics"];
      expect(changed.map(([each]) => each)).toEqual([id]);
      expect(after.documents[kind].fingerprint).not.toBe(before.documents[kind].fingerprint);
    }),
  );
});

test("sharding changes no fingerprint", async () => {
  await fc.assert(
    fc.property(fc.array(sentence, { minLength: 2, maxLength: 5 }), (sentences) => {
      const section = (words, n, marks) => `${marks} Part ${n}\n\n${marks}# FR${n}: Rule\n\n${words.join(" ")}\n\n`;
      const whole = `---\nstatus: draft\n---\n# Shed\n\n${sentences.map((words, n) => section(words, n, "##")).join("---\n\n")}`;
      const shards = sentences.map((words, n) => ({ path: `prd/${n}.md`, text: section(words, n, "#") }));
      const contents = shards.map((_, n) => `- [Part ${n}](./${n}.md#part-${n})`).join("\n");
      const index = { path: "prd/index.md", text: `# Shed\n\n## Table of Contents\n\n${contents}` };
      const [before, after] = [
        planOf({ prd: whole }),
        parsePlan({ documents: { prd: [index, ...shards.toReversed()] } }),
      ];
      expect(fingerprintsOf(after)).toEqual(fingerprintsOf(before));
      expect(after.documents.prd.fingerprint).toBe(before.documents.prd.fingerprint);
    }),
  );
});

test("a story's fingerprint follows its criteria wherever they are, and nothing else", () => {
  const epics = "### Story 1.1: Lend\n\n**Acceptance Criteria:**\n\n1. It is lent.";
  const withFile = (status, criterion, notes = "") => {
    const text = `# Story 1.1: Lend\n\nStatus: ${status}\n\n## Acceptance Criteria\n\n- ${criterion}\n\n## Dev Notes\n\n${notes}`;
    return planOf({ epics, stories: { "1-1-lend.md": text } }).stories[0].fingerprint;
  };
  const { fingerprint } = planOf({ epics }).stories[0];
  expect(withFile("done", "[x] It is lent. ✅", "Used a queue.")).toBe(fingerprint);
  expect(withFile("done", "It is sold.")).not.toBe(fingerprint);
});

const fragments = [
  '\n¦\n\n¦\r¦  ¦\t¦- ¦1. ¦> ¦## ¦**¦```¦<!--¦-->¦---¦|¦|---|¦: ¦[¦{¦"¦&a ¦*a',
  "FR1¦FR2-9¦Epic 1¦Story 1.1¦\n### Story 1.2: A\n¦Prerequisites:¦Acceptance Criteria:¦Status: ¦done",
  "development_status:\n¦\n  1-1-a: ¦epics:\n¦id: ¦status: ¦__proto__¦constructor",
].flatMap((group) => group.split("¦"));
const piece = fc.oneof(fc.string({ unit: "binary", maxLength: 5 }), fc.constantFrom(...fragments));

test("no text makes a parser or a writer throw", async () => {
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
      const text = pieces.join("");
      const plan = planOf({ prd: text, epics: text, sprint: text, stories: { "1-1-a.md": text } });
      parsePlan({ documents: {}, storyList: { path: "stories.yaml", text } });
      expect(JSON.parse(JSON.stringify(plan)).documents.prd.fingerprint).toMatch(/^[0-9a-f]{16}$/);
      for (const { id, storyFile } of plan.stories) {
        setStoryStatus(text, plan, id, "done");
        if (storyFile) setStoryFileStatus(storyFile, "done");
      }
    }),
    { numRuns: 400 },
  );
});

test.each(["+", "-", "*", ">", ">="])("a line end before %s changes no fingerprint, and another sign does", (sign) => {
  const read = (middle) => {
    const plan = planOf({ prd: `# Shed\n\n- FR1: A loan is late when its days${middle} 7 is so.\n- FR2: It ends.\n` });
    return [plan.documents.prd.fingerprint, fingerprintsOf(plan)];
  };
  expect(read(`\n  ${sign}`)).toEqual(read(` ${sign}`));
  expect(read(" <")).not.toEqual(read(` ${sign}`));
});

// At this length, a parser that is quadratic in a fragment does not finish.
test("any fragment may be repeated at length", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...fragments), { minLength: 1, maxLength: 3 }), (pieces) => {
      const unit = pieces.join("");
      const text = `- FR1: A\n\n${unit.repeat(100_000 / unit.length)}`;
      expect(planOf({ prd: text, epics: text, sprint: text }).requirements[0].id).toBe("FR1");
    }),
    { numRuns: 8 },
  );
});

test("no text makes a ticket tree throw, and a ticket that is marked done reads as done", async () => {
  const marks = fc.constantFrom(
    "---\n",
    "\n---\n",
    "\nticket: 1",
    "\nstatus: ",
    "\ntype: bug",
    "\nafter: [",
    "[[entry]]\nid = 1\n",
  );
  const noise = fc.array(fc.oneof(piece, marks), { maxLength: 30 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.property(noise, noise, (title, text) => {
      const treeOf = (files) =>
        parsePlan({
          documents: {},
          tickets: { folder: "i", files: Object.entries<string>(files).map(([path, text]) => ({ path, text })) },
        });
      JSON.stringify(treeOf({ "i/tickets.toml": text, "i/i.md": text, "i/story-a.md": text }));
      const entries = {
        "i/tickets.toml": `[[entry]]\nid = 1\ntitle = ${JSON.stringify(title.replaceAll("\x7F", ""))}\n`,
      };
      const plan = treeOf(entries);
      const [{ path, apply }] = statusEdits(plan, plan.stories[0], "done", "");
      expect(treeOf({ ...entries, [path]: apply(undefined) }).stories[0].status).toBe("done");
    }),
    { numRuns: 200 },
  );
});
