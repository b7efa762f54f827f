import { run } from "@bmad/sdk";
import { attend } from "../attend.js";
import type { Command } from "../command.js";
import { RUN_OPTION_FLAGS, runOptionsOf, SCOPE_FLAGS, scopeOf } from "../run-flags.js";

export const command: Command = {
  args: ["[request]"],
  summary: "Build, test, review and merge the unfinished stories, or a new request",
  flags: {
    ...SCOPE_FLAGS,
    built: { description: "The story's code exists: test and review it as it is" },
    ...RUN_OPTION_FLAGS,
  },
  example: 'run "add password reset" --merge',
  run(context) {
    return attend(context, (controls) =>
      run(context.host, { ...scopeOf(context), built: context.flags.has("built"), ...runOptionsOf(context) }, controls),
    );
  },
};
