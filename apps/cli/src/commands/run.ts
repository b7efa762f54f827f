import { run } from "@bmad/sdk";
import { attend } from "../attend.js";
import type { Command } from "../command.js";
import { RUN_OPTION_FLAGS, runOptionsOf, SCOPE_FLAGS, scopeOf } from "../run-flags.js";

export const command: Command = {
  args: ["[request]"],
  summary: "Build, test, review and merge the unfinished stories, or a new request",
  flags: {
    ...SCOPE_FLAGS,
    issue: { value: "number", description: "Take the request from this issue, which the pull request then closes" },
    "accept-issue": { value: "digest", description: "Go on with an outsider's issue that you have been shown" },
    built: { description: "The story's code exists: test and review it as it is" },
    ...RUN_OPTION_FLAGS,
  },
  example: 'run "add password reset" --merge',
  run(context) {
    const { host, flags } = context;
    const issue = { issue: flags.number("issue"), acceptIssue: flags.text("accept-issue") };
    const input = { ...scopeOf(context), ...issue, built: flags.has("built"), ...runOptionsOf(context) };
    return attend(context, (controls) => run(host, input, controls));
  },
};
