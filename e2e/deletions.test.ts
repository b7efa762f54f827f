// No agent says plainly that a change deletes or moves a file, and each shows it in its own way.
import { expect, it } from "vitest";
import { assessRisk, type PermissionRequest } from "../packages/runtimes/src/index.js";
import type { Step } from "./support/model.js";
import { ACP, CODEX, GEMINI, OPENCODE, openRuntime } from "./support/runtime.js";
import { call, shell, write } from "./support/steps.js";

/** Gemini has no patch tool, and uses the shell. */
const patch =
  (body: string, command: string): Step =>
  (request) => {
    const patchText = `*** Begin Patch\n${body}\n*** End Patch`;
    if (request.tools.includes("patch")) return call("patch", { patchText })(request);
    return shell(request.tools.includes("exec_command") ? `apply_patch <<'EOF'\n${patchText}\nEOF` : command)(request);
  };

it.each([CODEX, GEMINI, OPENCODE, ACP])("$name asks about a deletion and a move as a high risk", async (agent) => {
  const { runtime, task, box } = await openRuntime(agent, [
    patch("*** Delete File: a.md", "rm a.md"),
    patch("*** Update File: b.md\n*** Move to: c.md\n@@\n-b\n+c", "mv b.md c.md"),
    patch("*** Add File: d.md\n+d\n*** Add File: e.ts\n+e", "touch d.md e.ts"),
    (request) => (request.tools.includes("patch") ? patch("*** Add File: f.md\n+f", "") : write("f.md", "f"))(request),
  ]);
  box.write({ "a.md": "a\n", "b.md": "b\n" });
  // OpenCode offers its patch tool only to a model of this family.
  box.env.OPENCODE_CONFIG_CONTENT = box.env.OPENCODE_CONFIG_CONTENT.replace(/(?<=["/])main"/g, 'gpt-5"');
  const asked: PermissionRequest[] = [];
  const attendant = { permit: async (request: PermissionRequest) => asked.push(request) > 0, ask: async () => [] };
  const session = await runtime.openSession({ ...task, permissions: { allow: [], directories: [] }, attendant });
  await session.send(task.prompt, task.signal).finally(() => session.close());

  const shown = asked.map((request) => [
    assessRisk(request, [box.project]).level,
    ...(request.targets.join(" ").match(/\b\w\.(md|ts)\b/g) ?? []),
  ]);
  expect(shown).toEqual([
    ["high", "a.md"],
    ["high", "b.md", "c.md"],
    ["medium", "d.md", "e.ts"],
    ["low", "f.md"],
  ]);
});
