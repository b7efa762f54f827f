import { type Instruction, instructions, type Told, tell, withdraw } from "@bmad/sdk";
import type { Command } from "../command.js";
import { usageError } from "../flags.js";
import { printable } from "../render/diagnostics.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["[text]"],
  summary: "Give the agents an instruction, or list those that stand",
  flags: {
    story: { value: "id", description: "Only for this story. If it is built, it gets a fix" },
    withdraw: { value: "id", description: "Take an instruction back" },
    ...STREAM_FLAG,
  },
  example: 'tell --story 1.2 "Label the button Save"',
  async run({ host, args: [text], flags }) {
    const [stream, story, instruction] = [flags.text("stream"), flags.text("story"), flags.text("withdraw")];
    if (instruction !== undefined) {
      if (text !== undefined || story !== undefined) {
        throw usageError("--withdraw takes only the instruction's id.", "Give a new one in a command of its own.");
      }
      const data = await withdraw(host, { stream, instruction });
      return { data, text: () => `Withdrawn: ${lineOf(data.withdrawn)}` };
    }
    if (text === undefined && story === undefined) {
      const data = await instructions(host, { stream });
      return { data, text: () => data.instructions.map(lineOf).join("\n") || "No instruction stands." };
    }
    const data = await tell(host, { stream, story, text: text ?? "" });
    return { data, text: () => renderTold(data) };
  },
};

function lineOf({ id, story, text }: Instruction): string {
  return printable(`${id}  ${story ? `Story ${story}: ` : ""}${text}`);
}

function renderTold({ instruction: { id, story }, run, fix }: Told): string {
  const what = fix
    ? `Story ${story} is built, so it gets a fix.`
    : story
      ? `Story ${story} will follow it, and its reviewer will hold it to that.`
      : "It goes into every later brief, and unfinished stories take it in before they land.";
  const next = run?.running
    ? `Run ${run.id} takes it in now.`
    : `${run || fix ? "Go on" : "It holds from the next run. Start that"} with \`bmad-swarm ${run ? "resume" : "run"}\`.`;
  return `Noted as ${id}. ${what}\n${next}`;
}
