import { memfs } from "memfs";
import { expect, it } from "vitest";
import { hookLauncher, hookSettings, prepareLeadSession } from "../src/index.js";

const SETTINGS = ".claude/settings.json";

function prepare(changes, options) {
  const files = {
    ".claude/agents/orchestrator.md": "",
    [hookLauncher().path]: "",
    [SETTINGS]: `\uFEFF${JSON.stringify(hookSettings)}`,
    ...changes,
  };
  const present = Object.entries(files).filter(([, text]) => text !== undefined);
  return prepareLeadSession(memfs(Object.fromEntries(present), "/project").fs.promises, "/project", options);
}

it("puts the orchestrator in the lead, with teams and the task tools on", async () => {
  const { args, env } = await prepare();
  expect(args.slice(0, 2)).toEqual(["--agent", "orchestrator"]);
  expect(env).toEqual({ CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1", CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" });
});

it("keeps a request that looks like a flag as text", async () => {
  expect((await prepare({}, { request: "--bare" })).args.slice(-2)).toEqual(["--", "--bare"]);
});

it.each([
  ["no lead", { ".claude/agents/orchestrator.md": undefined }, "not-set-up"],
  ["no launcher", { [hookLauncher().path]: undefined }, "not-set-up"],
  ["a hook that is not registered", { [SETTINGS]: '{"hooks":{"TaskCompleted":[]}}' }, "not-set-up"],
  ["broken settings", { [SETTINGS]: "{," }, "invalid-settings"],
  ["hooks switched off", { [SETTINGS]: JSON.stringify({ ...hookSettings, disableAllHooks: true }) }, "hooks-disabled"],
])("refuses a project with %s", async (_, changes, code) => {
  await expect(prepare(changes)).rejects.toMatchObject({ code });
});
