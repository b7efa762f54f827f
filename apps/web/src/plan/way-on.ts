import type { StatusResult } from "@bmad/sdk";

/** Where the next step is taken. `undefined` if only a file outside the plan can settle it, as its summary then says. */
export function wayOn({
  nextStep: { action, phase },
  stories,
  leftOut = [],
}: StatusResult): "run" | "stories" | "changes" | "chat" | "document" | undefined {
  if (phase === null) return undefined;
  if (action === "recheck") return "changes";
  if (action === "create") return "chat";
  if (action !== "build") return "document";
  const open = stories.filter(({ status }) => status !== "done" && status !== "dropped");
  return open.length > 0 && open.every(({ id }) => leftOut.some((story) => story.id === id)) ? "stories" : "run";
}
