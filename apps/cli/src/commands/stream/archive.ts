import { BmadError, isBmadError } from "@bmad/core";
import { archiveStream, type StreamChange } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { usageError } from "../../flags.js";
import { places, withDiagnostics } from "../../render/streams.js";
import { namedStream, PROJECT_FLAG } from "../../shared-flags.js";

const OUTCOMES = { merged: "Its work is in the trunk, or is to go there", abandoned: "Its work is not wanted" };

const CHOICES = {
  keep: "Leave the worktree and the branch",
  merge: "Merge the branch into the trunk first",
  delete: "Delete the worktree and the branch",
};

export const command: Command = {
  args: ["<name>"],
  summary: "Close a stream, and remove its worktree and branch if nothing is lost",
  flags: {
    outcome: { value: "outcome", description: "merged or abandoned" },
    unmerged: { value: "choice", description: "For commits that the trunk lacks: keep, merge or delete" },
    ...PROJECT_FLAG,
  },
  example: "stream archive payments --outcome merged",
  async run(context) {
    const { host, flags, interactive } = context;
    const outcome =
      flags.choice("outcome", ["merged", "abandoned"]) ??
      (interactive ? await ask("How did the stream end?", OUTCOMES) : undefined);
    if (!outcome) {
      throw usageError("`stream archive` needs --outcome.", "Give --outcome merged or --outcome abandoned.");
    }
    const input = { ...namedStream(context), outcome, unmerged: flags.choice("unmerged", ["keep", "merge", "delete"]) };

    const data = await archiveStream(host, input).catch(async (error: unknown) => {
      if (!interactive || !isBmadError(error, "unmerged-work")) throw error;
      const { keep, merge, delete: drop } = CHOICES;
      const unmerged = await (outcome === "merged"
        ? ask(error.message, { keep, merge })
        : ask(error.message, { keep, delete: drop }));
      return archiveStream(host, { ...input, unmerged });
    });
    return { data, text: () => renderArchived(data) };
  },
};

async function ask<Value extends string>(message: string, choices: Record<Value, string>): Promise<Value> {
  const { select, isCancel } = await import("@clack/prompts");
  const answer = await select({
    message,
    options: Object.entries<string>(choices).map(([value, hint]) => ({ value, hint })),
  });
  if (isCancel(answer)) {
    throw new BmadError("cancelled", "Nothing was archived.", { hint: "Run the command again when you have decided." });
  }
  return answer as Value;
}

function renderArchived(stream: StreamChange): string {
  return [
    withDiagnostics(`Archived "${stream.name}" as ${stream.outcome}.`, stream.diagnostics),
    "What is kept:",
    places(stream),
  ].join("\n");
}
