import { abridge, paragraphs } from "@bmad/core";
import { describeTest, type ProveResult, prove, toGitHubAnnotations } from "@bmad/sdk";
import { type Command, EXIT } from "../command.js";
import { colors } from "../render/colors.js";
import { printable, renderDiagnostics } from "../render/diagnostics.js";
import { SANDBOX_FLAG } from "../shared-flags.js";
import { untilStopped } from "../stop-signals.js";

const MAX_LISTED = 30;

export const command: Command = {
  summary: "Check that the change in this checkout has a test that needs it",
  flags: {
    since: { value: "ref", description: "Measure the change from here" },
    format: { value: "format", description: "text, or github for annotations" },
    ...SANDBOX_FLAG,
  },
  example: "prove --since origin/main",
  async run({ host, flags }) {
    const format = flags.choice("format", ["text", "github"]);
    const onNotice = (text: string): void => void process.stderr.write(`${colors.dim(printable(text))}\n`);
    const data = await untilStopped((signal) => prove(host, { since: flags.text("since") }, { signal, onNotice }));
    const findings = (): string =>
      format === "github" ? toGitHubAnnotations(data.diagnostics) : renderDiagnostics(data.diagnostics, MAX_LISTED);
    return {
      data,
      exitCode: data.proof === "unproven" ? EXIT.failed : EXIT.done,
      text: () => paragraphs(testLines(data), findings(), verdict(data)),
    };
  },
};

function testLines({ tests }: ProveResult): string {
  const ordered = tests.toSorted((a, b) => Number(!a.shown) - Number(!b.shown));
  const lines = ordered.map(
    (test) => `${test.shown ? colors.green("✓") : "·"} ${printable(test.id)}: ${describeTest(test)}`,
  );
  return abridge(lines, MAX_LISTED).join("\n");
}

function verdict({ proof, base, changedTests, waivers }: ProveResult): string {
  const change = `the change since ${base.slice(0, 7)}`;
  if (proof === "unproven") return `${colors.red("Unproven")}: ${change}.`;
  const [why = "It changes only documents."] = waivers;
  if (proof === "waived") return `${colors.yellow("Waived")}: ${change}. ${printable(why)}`;
  const rest =
    changedTests.length > 0
      ? "the tests ask for the right thing, and the old ones were right to change,"
      : "the tests ask for the right thing";
  return `${colors.green("Proven")}: a test fails without ${change}. Whether ${rest} is for a reviewer.`;
}
