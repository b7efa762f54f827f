import * as fc from "fast-check";
import { expect, it } from "vitest";
import { leadRefusal } from "../src/write-guard.js";

const write = { tool: "Write", path: "/project/src/a.js" };
const lead = (call) => leadRefusal({ agentType: "orchestrator", ...call });

it.each(["Write", "Edit", "MultiEdit", "NotebookEdit"])("refuses the lead %s", (tool) => {
  expect(lead({ ...write, tool })).toContain("teammate");
});

it("lets the lead keep its notes", () => {
  expect(lead({ tool: "Edit", path: "/project/artifacts/context/decision-log.md" })).toBeUndefined();
});

it.each([
  ["an ordinary session", {}],
  ["a subagent", { agentType: "developer", agentId: "a1" }],
  ["a teammate in its own pane", { agentType: "developer" }],
  ["a teammate that has the lead's name", { agentType: "orchestrator", agentId: "a1" }],
])("lets %s write", (_, caller) => {
  expect(leadRefusal({ ...write, ...caller })).toBeUndefined();
});

it.each([
  "bmad-swarm status --json | jq '.next' 2>&1",
  'bmad-swarm plan --entry bug "a > b; it\'s (still) wrong"',
  "npx bmad-swarm brief story-1.2 2>/dev/null",
  "cd src && git -C .. diff --stat\ngit add -A; git commit -m 'Story 1.2: use `split`'",
  "find . -name '*.js'",
])("lets the lead run %j", (command) => {
  expect(lead({ tool: "Bash", command })).toBeUndefined();
});

it.each([
  "echo x > src/a.js",
  "echo x >/dev/null.js",
  "cat <<EOF\nx\nEOF",
  "ls | tee src/a.js",
  "ls\nsed -i s/a/b/ src/a.js",
  "ls & touch a",
  'echo "$(touch a)"',
  "echo `touch a`",
  "echo \\'; touch a; echo \\'",
  "ls # it's\ntouch a # it's",
  "node -e 0",
  "npx prettier --write .",
  "git apply fix.patch",
  "git diff '--output=a.js'",
  "find . -delete",
  "echo 'unclosed",
])("refuses the lead %j", (command) => {
  expect(lead({ tool: "Bash", command })).toContain("teammate");
});

it("takes any quoted request as text, and still sees what follows it", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."a '\"\\`$();|&<>#\n".split("")) }), (request) => {
      const command = `bmad-swarm plan '${request.replaceAll("'", "'\\''")}'`;
      expect(lead({ tool: "Bash", command })).toBeUndefined();
      expect(lead({ tool: "Bash", command: `${command}; touch a` })).toBeDefined();
    }),
  );
});
