import { resolve } from "node:path";
import { errorMessage, paragraphs, readText } from "@bmad/core";
import { complete, type Host } from "@bmad/sdk";
import { type Command, EXIT } from "../command.js";
import { usageError } from "../flags.js";
import { renderDiagnostics } from "../render/diagnostics.js";
import { SANDBOX_FLAG, STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  args: ["<task>"],
  summary: "End a task that was done in this checkout, if it passes the gates",
  flags: {
    review: { value: "file", description: "The reviewer's verdict, as JSON" },
    notes: { value: "text", description: "What later stories should know" },
    base: { value: "ref", description: "Measure the change from here, and not from the plan's last commit" },
    "dry-run": { description: "Check, and write nothing" },
    ...SANDBOX_FLAG,
    ...STREAM_FLAG,
  },
  example: "complete story-1.2 --review /tmp/verdict.json",
  async run({ host, args: [task = ""], flags }) {
    const verdictFile = flags.text("review");
    const dryRun = flags.has("dry-run");
    const data = await complete(host, {
      task,
      review: verdictFile === undefined ? undefined : await readVerdict(host, verdictFile),
      notes: flags.text("notes"),
      base: flags.text("base"),
      stream: flags.text("stream"),
      dryRun,
    });
    const passed =
      data.written.length > 0 ? `is done. Commit it, with ${data.written.join(" and ")}.` : "passes its gates.";
    const verdict = `${data.task} ${data.ok ? passed : "is not done."}`;
    return {
      data,
      exitCode: data.ok ? EXIT.done : EXIT.failed,
      text: () => paragraphs(renderDiagnostics(data.diagnostics, 10), verdict),
    };
  },
};

async function readVerdict(host: Host, file: string): Promise<unknown> {
  try {
    return JSON.parse(await readText(host.fs, resolve(host.cwd, file)));
  } catch (error) {
    throw usageError(
      `${file} cannot be read as a verdict: ${errorMessage(error)}`,
      'It should hold JSON such as {"verdict":"approve","findings":[]}.',
    );
  }
}
