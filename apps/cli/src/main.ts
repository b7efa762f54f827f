import { errorCode } from "@bmad/core";
import manifest from "../package.json" with { type: "json" };
import type { CommandOutput } from "./command.js";
import { describeFailure } from "./failure.js";
import type { Flags } from "./flags.js";
import { commandHelp, commandList, overview } from "./help.js";
import { findCommands, parseGlobals, parseInvocation, refuseTextAsFlags } from "./parse.js";

export async function main(): Promise<void> {
  // A reader such as `head` may stop early, and that must not stop a run.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", ignoreClosedPipe);
  const argv = process.argv.slice(2);
  const { words, flags } = parseGlobals(argv);
  const json = flags.has("json");
  try {
    const output = await dispatch(argv, words, flags);
    if (!output) return;
    const text = json ? JSON.stringify(output.data, null, output.oneLine ? 0 : 2) : output.text();
    if (text !== "") process.stdout.write(`${text}\n`);
    process.exitCode = output.exitCode;
  } catch (thrown) {
    const { error, exitCode } = describeFailure(thrown);
    if (json) process.stdout.write(`${JSON.stringify({ error }, null, 2)}\n`);
    else process.stderr.write(`Error: ${error.message}\n${error.hint}\n`);
    process.exitCode = exitCode;
  }
}

async function dispatch(argv: string[], words: string[], flags: Flags): Promise<CommandOutput | undefined> {
  const { version } = manifest;
  refuseTextAsFlags(argv);
  if (flags.has("version")) return { data: { version }, text: () => version };
  const wantsHelp = flags.has("help") || words[0] === "help";
  const topic = words[0] === "help" ? words.slice(1) : words;
  if (topic.length === 0) return help(await overview(flags.has("all")));

  const commands = await findCommands(topic);
  const [command] = commands;
  if (!command || commands.length > 1) return help(`${commandList("Commands", commands)}\n\nEach has its own --help.`);
  if (wantsHelp) return help(commandHelp(command));
  // The overview and the version need no file system, and Node takes a while to load it.
  return (await import("./invoke.js")).invoke(parseInvocation(argv, command));
}

function help(text: string): CommandOutput {
  return { data: { help: text }, text: () => text };
}

function ignoreClosedPipe(error: Error): void {
  if (errorCode(error) !== "EPIPE") throw error;
}
