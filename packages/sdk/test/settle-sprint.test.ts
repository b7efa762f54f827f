import { settleSprint } from "@bmad/documents";
import { settleText } from "@bmad/git";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const settle = (base, ours, theirs) =>
  settleSprint({ base, ours, theirs }, (sides) => settleText({ path: "s.yaml", ...sides }));
const flat = (...lines) => `development_status:\n${lines.map((line) => `  ${line}\n`).join("")}`;

test("each story gets the status of the side that changed it, in any form of the file", async () => {
  const forms = [
    (all) => flat(...all.map((status, index) => `1-${index}-part: ${status}`)),
    (all) =>
      `\uFEFF${flat(...all.map((status, index) => `1-${index}-part: "${status}"  # ${status}`))}`.replaceAll(
        "\n",
        "\r\n",
      ),
    (all) => `stories:\n${all.map((status, index) => `  - id: "1.${index}"\n    status: ${status}\n`).join("")}`,
    (all) => `development_status: {${all.map((status, index) => `1-${index}-part: ${status}`).join(", ")}}`,
  ];
  const owners = fc.array(fc.constantFrom("nobody", "ours", "theirs", "both"), { minLength: 1 });
  await fc.assert(
    fc.property(owners, fc.constantFrom(...forms), fc.boolean(), (owner, form, hasBase) => {
      const file = (...sides) => form(owner.map((side) => (sides.includes(side) ? "done" : "backlog")));
      expect(settle(hasBase ? file() : undefined, file("ours", "both"), file("theirs", "both"))).toEqual({
        text: file("ours", "theirs", "both"),
        disagreements: [],
      });
    }),
  );
});

test("stories that either side added are listed once, and the later date holds", () => {
  const dated = (day, ...lines) => `# last_updated: 2026-01-0${day}\nlast_updated: 2026-01-0${day}\n${flat(...lines)}`;
  expect(
    settle(
      dated(1, "1-1-a: backlog"),
      dated(2, "1-1-a: done", "2-1-b: done", "2-2-c: backlog"),
      dated(3, "1-1-a: backlog", "2-1-b: backlog", "3-1-d: done"),
    ),
  ).toEqual({ text: dated(3, "1-1-a: done", "2-1-b: done", "2-2-c: backlog", "3-1-d: done"), disagreements: [] });
});

test("a story that one side opened again stays open, and two different changes disagree", () => {
  const { text, disagreements } = settle(
    flat("1-1-a: done", "1-2-b: backlog"),
    flat("1-1-a: in-progress", "1-2-b: review"),
    flat("1-1-a: done # shipped", "1-2-b: done"),
  );
  expect(text).toContain("1-1-a: in-progress\n<<<<<<<");
  expect(disagreements).toEqual([{ key: "1-2-b", ours: "review", theirs: "done" }]);
});

test("gives up where a story would be lost, or be listed under two keys", () => {
  expect(
    settle(flat("1-1-a: backlog", "1-2-b: backlog"), flat("1-2-b: backlog"), flat("1-1-a: done", "1-2-b: backlog")),
  ).toBeUndefined();
  expect(settle(undefined, flat("1-1-list: done"), flat("1-1-show: backlog"))).toBeUndefined();
});
