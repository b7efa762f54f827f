import { formatDiagnostic } from "@bmad/core";
import { type Check, doctor } from "@bmad/sdk";
import { type Command, EXIT } from "../command.js";
import { colors } from "../render/colors.js";
import { printable } from "../render/diagnostics.js";
import { untilStopped } from "../stop-signals.js";

const PAINT = { ok: colors.green, warning: colors.yellow, error: colors.red, skipped: colors.dim };
const WIDTH = 10;

export const command: Command = {
  summary: "Check the machine and the settings, and that a run would start",
  flags: { quick: { description: "Run none of the project's commands" } },
  example: "doctor",
  async run({ host, flags }) {
    const onNotice = (text: string): void => void process.stderr.write(`${colors.dim(printable(text))}\n`);
    const result = await untilStopped((signal) => doctor(host, { quick: flags.has("quick") }, { signal, onNotice }));
    return {
      data: result,
      text: () => result.checks.map(renderCheck).join("\n"),
      exitCode: result.ok ? EXIT.done : EXIT.failed,
    };
  },
};

function renderCheck({ name, status, summary, diagnostics }: Check): string {
  const details = diagnostics.flatMap((diagnostic, index) => [
    ...printable(formatDiagnostic(diagnostic)).split("\n"),
    // A run of findings with one remedy gives it once.
    ...(diagnostic.hint && diagnostic.hint !== diagnostics[index + 1]?.hint
      ? [colors.dim(`Fix: ${printable(diagnostic.hint)}`)]
      : []),
  ]);
  const lines = [printable(summary), ...details].filter(Boolean);
  return PAINT[status](status.padEnd(WIDTH)) + name.padEnd(WIDTH) + lines.join(`\n${" ".repeat(2 * WIDTH)}`);
}
