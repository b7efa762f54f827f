import { paragraphs } from "@bmad/core";
import { type Answer, decide, showRun } from "@bmad/sdk";
import type { Command } from "../command.js";
import { type Flags, usageError } from "../flags.js";
import { renderDecisions } from "../render/run.js";
import { RUN_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[decision]"],
  summary: "Answer what a run waits for, or list it",
  flags: {
    approve: { description: "Approve, or tell the agent to go on" },
    choose: { value: "option", description: "Answer a question, with an option's number or any text" },
    feedback: { value: "text", description: "Send the work back with this" },
    ...RUN_FLAG,
  },
  example: 'decide approve-prd --feedback "Leave out social login"',
  async run({ host, args: [decision], flags }) {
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
      text: () => paragraphs(`Answered ${data.decision.id}. ${next}`, renderDecisions(data.run.decisions)),
    };
  },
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
