import { type ResolveResult, resolveConflicts } from "@bmad/sdk";
import { type Command, EXIT } from "../command.js";

export const command: Command = {
  summary: "Settle the sprint file by story, in a merge that has stopped at a conflict",
  example: "resolve",
  async run({ host }) {
    const data = await resolveConflicts(host, {});
    return { data, text: () => renderResolved(data), exitCode: data.remaining.length > 0 ? EXIT.failed : EXIT.done };
  },
};

function renderResolved({ resolved, disagreements, remaining }: ResolveResult): string {
  if (resolved.length + remaining.length === 0) return "No file is in conflict.";
  return [
    ...resolved.map((file) => `Settled and staged ${file}`),
    ...remaining.flatMap((file) => [
      `Yours to settle: ${file}`,
      ...disagreements
        .filter((each) => each.file === file)
        .map(({ key, ours, theirs }) => `  ${key} is "${ours}" on our side, and "${theirs}" on theirs`),
    ]),
    "",
    remaining.length > 0
      ? "Edit what is left, `git add` it, and finish as `git status` says."
      : "No conflict is left. Finish with `git commit`, or in a rebase with `git rebase --continue`.",
  ].join("\n");
}
