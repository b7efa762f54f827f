import { expect, it } from "vitest";
import { serve } from "../support/cli.js";
import { startModel } from "../support/model.js";
import { createSandbox } from "../support/sandbox.js";
import { openCockpit } from "./browser.js";

it("lists the real Codex, Gemini and OpenCode as installed, and asks their model nothing", async () => {
  const model = await startModel([]);
  const box = createSandbox({ agents: ["opencode", "codex", "gemini"], model });
  const { page, see, audit } = await openCockpit(await serve(box), "/settings");
  const rowOf = (title: RegExp) => page.getByRole("listitem").filter({ hasText: title });
  for (const title of [/^OpenCode/, /^Codex/, /^Gemini/]) await see(/^Installed$/, rowOf(title));
  await see("Used unless a project names another.", rowOf(/^OpenCode/));
  await see("Not available", rowOf(/^Claude/));
  await audit("settings-agents");
  expect(model.requests).toEqual([]);
});
