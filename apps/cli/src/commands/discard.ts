import { discard } from "@bmad/sdk";
import type { Command } from "../command.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[id]"],
  summary: "Give up the work that waits on a run's branch, or clear it away after its merge",
  flags: STREAM_FLAG,
  example: "discard",
  async run({ host, args: [id], flags }) {
    const data = await discard(host, { id, stream: flags.text("stream") });
    const lines = [
      data.cleared.length > 0
        ? `The work of run ${data.id} is merged, so its journal and logs are cleared.`
        : `Run ${data.id} is discarded. The next run starts from your own branch.`,
      ...data.deleted.map(
        ({ branch, commit }) => `Deleted ${branch}. To have it back: git branch ${branch} ${commit.slice(0, 12)}`,
      ),
      ...data.kept.map((branch) => `Kept ${branch}, which you have made your own.`),
    ];
    return { data, text: () => lines.join("\n") };
  },
};
