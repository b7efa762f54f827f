import { generateKeyPairSync } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withRedaction } from "../src/executor/redaction.js";
import { noteOf } from "../src/gates/answers.js";

const known = [{ value: "s3cr3t-Pa55", kind: "a password" }];
const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).toString();

test("a log holds no secret, and all else in order, wherever its text is cut", async () => {
  const text = `Using s3cr3t-Pa55 now.\n${pem}Done`;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(text.length), { maxLength: 12 }), async (cuts) => {
      const logged = [];
      const ends = [0, ...cuts.toSorted((a, b) => a - b), text.length];
      await withRedaction(
        (event) => logged.push(event),
        known,
        async (log) => {
          for (let at = 1; at < ends.length; at++) log({ type: "text", text: text.slice(ends[at - 1], ends[at]) });
          log({ type: "tool", input: { command: ["login s3cr3t-Pa55"] } });
        },
      );
      expect(logged.pop()).toEqual({ type: "tool", input: { command: ["login [redacted]"] } });
      expect(logged.map((each) => each.text).join("")).toBe(
        `Using [redacted] now.\n${pem.replace(pem.split("\n")[1], "[redacted]")}Done`,
      );
    }),
  );
});

test("the note for later stories keeps the first attempt's words, within what evidence holds", () => {
  const note = noteOf({
    earlierNotes: [`${"a".repeat(3000)} Amounts are in cents.`, "b".repeat(3000)],
    notes: "Mended.",
  });
  expect(note).toMatch(/Amounts are in cents\.[^]*Mended\.$/);
  expect(note.length).toBeLessThanOrEqual(1500);
});
