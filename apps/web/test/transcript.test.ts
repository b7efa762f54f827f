import { expect, it } from "vitest";
import { toItems } from "../src/transcript/items.js";

const call = (id: string) => ({ type: "tool", id, name: "shell", input: { command: id } });

it("joins pieces of text, and gives each tool call its own result", () => {
  const events = [
    { type: "text", text: "One " },
    { type: "usage", usage: {} },
    { type: "text", text: "moment." },
    call("a"),
    call("b"),
    { type: "tool-result", id: "a", output: "No such file", failed: true },
  ];
  const items = [{ text: "One moment." }, { state: "failed", output: "No such file" }, { state: "working" }];
  expect(toItems(events, true)).toMatchObject(items);
  // The events are the cache's, and are read again at each render.
  expect(toItems(events, true)).toMatchObject(items);
});

it("shows no call as under way once its agent is gone", () => {
  const crash = { type: "turn-ended", outcome: "failed", message: "Killed.", crashed: true };
  expect(toItems([call("a"), crash, { type: "user", text: "Go on" }], true)).toMatchObject([
    { state: "cancelled" },
    { state: "failed", text: expect.stringContaining("The agent crashed. Killed.") },
    { type: "user" },
  ]);
  expect(toItems([call("a")], false)).toMatchObject([{ state: "cancelled" }]);
});

it("does not take what a program prints for Markdown", () => {
  const events = ["Traceback:\n", '  File "__init__.py"'].map((text) => ({ type: "text", text, plain: true }));
  expect(toItems(events, false)).toEqual([{ type: "output", text: 'Traceback:\n  File "__init__.py"' }]);
});
