import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerIn } from "../src/answer.js";

const required = { schema: {}, required: true };
const optional = { schema: {}, required: false };

describe("answerIn", () => {
  it("finds any answer after any words, even one that quotes the marks", async () => {
    const words = fc
      .array(fc.constantFrom("<answer>", "</answer>", "```json", "```", "{", "}", " ok ", "\n"))
      .map((parts) => parts.join(""));
    await fc.assert(
      fc.property(words, words, (before, message) => {
        expect(answerIn(`${before}<answer>${JSON.stringify({ message })}</answer>\n`, optional)).toEqual({ message });
      }),
    );
  });

  it("reads a code block inside the marks", () => {
    expect(answerIn('<answer>\r\n```json\r\n{"a":1}\r\n```\r\n</answer>', optional)).toEqual({ a: 1 });
  });

  it.each(['Here:\n```json\n{"a":1}\n```', ' {"a":1} '])("takes %j only where an answer is required", (message) => {
    expect(answerIn(message, required)).toEqual({ a: 1 });
    expect(answerIn(message, optional)).toBeUndefined();
  });

  it("finds nothing in words or in broken JSON", () => {
    expect(answerIn("I approve.", required)).toBeUndefined();
    expect(answerIn('<answer>{"verdict": "approve"</answer>', required)).toBeUndefined();
  });
});
