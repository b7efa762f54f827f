import { expect, it } from "vitest";
import { permissionRequest } from "../src/acp/requests.js";
import { assessRisk, defaultPermissions, isAllowed } from "../src/index.js";

const diff = (path: string, oldText: string | null, newText: string) => ({ type: "diff", path, oldText, newText });
const at = (...paths: string[]) => paths.map((path) => ({ path }));
const ask = (call: object) => permissionRequest({ toolCallId: "1", kind: "edit", ...call });
const patch = (body: string) => ({ patchText: `*** Begin Patch\n${body}\n*** End Patch` });

it.each([
  ["a deletion", { kind: "delete", locations: at("a.md") }],
  ["a move", { kind: "move", locations: at("a.md", "b.md") }],
  ["Codex's deletion", { locations: at("a.md"), content: [diff("a.md", "a\n", "")] }],
  ["Codex's move", { locations: at("a.md"), content: [diff("b.md", "a\n", "a\n")] }],
  ["OpenCode's move", { locations: at("a.md"), rawInput: patch("*** Update File: a.md\n*** Move to: b.md") }],
])("takes %s for a high risk, which the edit permission covers in a run", (_what, call) => {
  const request = ask(call);
  expect([request.action, assessRisk(request, ["/app"]).level]).toEqual(["delete", "high"]);
  expect(isAllowed(request, "/app", { allow: defaultPermissions(), directories: [] })).toBe(true);
});

it.each([
  ["a new, empty file", { locations: at("a.md"), content: [diff("a.md", null, "")] }],
  ["a change", { locations: at("a.md"), content: [diff("a.md", "a", "b")] }],
  ["a text about patches", { locations: at("a.md"), rawInput: patch("*** Add File: a.md\n+*** Delete File: b") }],
])("takes %s for an edit", (_what, call) => {
  expect(ask(call).action).toBe("edit");
});

it("gives every file of a request, and what each is to hold", () => {
  expect(ask({ rawInput: {}, content: [diff("a.md", null, "A"), diff("b.ts", "b", "B")] })).toMatchObject({
    targets: ["a.md", "b.ts"],
    input: { "a.md": "A", "b.ts": "B" },
  });
  expect(ask({ locations: at("a.md", "b.ts") })).toMatchObject({ targets: ["a.md", "b.ts"], input: {} });
});
