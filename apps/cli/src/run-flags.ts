import { entries, type plan, type run, runtimeNames } from "@bmad/sdk";
import type { Context } from "./command.js";
import type { Flag } from "./flags.js";
import { SANDBOX_FLAG, STREAM_FLAG } from "./shared-flags.js";

export const SCOPE_FLAGS: Record<string, Flag> = {
  entry: {
    value: "entry",
    description: "idea, requirements, feature, change, bug, explore or refactor, in place of a rating",
  },
  epic: { value: "number", repeatable: true, description: "Only the stories of this epic" },
  story: { value: "id", repeatable: true, description: "Only this story" },
  stale: { description: "Only the finished stories whose requirements or criteria have changed" },
  "in-order": { description: "Keep stories that declare no dependencies in their written order" },
  ...STREAM_FLAG,
};

/** The arguments that `plan` and `run` share. */
export function scopeOf({ args: [request], flags }: Context): Parameters<typeof plan>[1] {
  return {
    request,
    entry: flags.choice("entry", entries),
    epics: flags.list("epic"),
    stories: flags.list("story"),
    stale: flags.has("stale"),
    inOrder: flags.has("in-order"),
    stream: flags.text("stream"),
  };
}

export const RUN_OPTION_FLAGS: Record<string, Flag> = {
  merge: { description: "Merge into your branch if all goes well" },
  pr: { description: "Push the branch, and open its pull request or update it" },
  "include-unpushed": { description: "With --pr, push along your commits that the remote lacks" },
  budget: { value: "usd", description: "Start no new work once the run has cost this much" },
  runtime: {
    value: "name",
    description: `One of ${runtimeNames.join(", ")}, in place of the configured one`,
  },
  ...SANDBOX_FLAG,
};

export function runOptionsOf({
  flags,
}: Context): Pick<Parameters<typeof run>[1], "merge" | "pr" | "includeUnpushed" | "budgetUsd" | "runtime"> {
  return {
    merge: flags.has("merge"),
    pr: flags.has("pr"),
    includeUnpushed: flags.has("include-unpushed"),
    budgetUsd: flags.number("budget"),
    runtime: flags.choice("runtime", runtimeNames),
  };
}
