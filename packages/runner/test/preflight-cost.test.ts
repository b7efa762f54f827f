import { expect, test } from "vitest";
import { project } from "./project.js";

test("what the agent that works out the commands costs counts towards the budget", async () => {
  const usage = { costUsd: 3, inputTokens: 1, outputTokens: 1 };
  const answer = { suites: [{ folder: ".", command: "sh test/pay.test.sh" }] };
  const agent = async ({ story }) => (story === "find-commands" ? { answer, usage } : undefined);
  const box = await project({ 1.1: [] }, agent, { test: undefined, budgetUsd: 2 });
  box.commit({ "test/pay.test.sh": "exit 0\n" });
  expect(await box.run()).toMatchObject({ status: "waiting", reason: expect.stringContaining("budget of $2") });
  expect(box.calls).toEqual(["developer:find-commands"]);
});
