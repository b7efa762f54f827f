import { type Answer, decide, showRun } from "@bmad/sdk";
import type { Handler } from "../command.js";
import { type Flags, usageError } from "../flags.js";
import { renderDecisions } from "../render/run.js";

export const decideCommand: Handler = async ({ host, args: [decision], flags }) => {
  const choice = { id: flags.text("run"), stream: flags.text("stream") };
  const answer = answerOf(flags);
  if (!answer) {
    const { id, decisions } = await showRun(host, choice);
    return { data: { id, decisions }, text: () => renderDecisions(decisions) || `Run ${id} waits for no decision.` };
  }
  const data = await decide(host, { ...choice, decision, answer });
  const next = data.run.status === "running" ? "The run takes it up now." : "Go on with `bmad-swarm resume`.";
  return {
    data,
    text: () =>
      [`Answered ${data.decision.id}. ${next}`, renderDecisions(data.run.decisions)].filter(Boolean).join("\n\n"),
  };
};

function answerOf(flags: Flags): Answer | undefined {
  const [choice, text] = [flags.text("choose"), flags.text("feedback")];
  const answers: Answer[] = [
    ...(flags.has("approve") ? [{ type: "approve" as const }] : []),
    ...(choice === undefined ? [] : [{ type: "choose" as const, choice }]),
    ...(text === undefined ? [] : [{ type: "feedback" as const, text }]),
  ];
  if (answers.length > 1) {
    throw usageError("A decision takes one answer.", "Give one of --approve, --choose and --feedback.");
  }
  return answers[0];
}
