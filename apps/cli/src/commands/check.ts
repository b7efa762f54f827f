import { paragraphs } from "@bmad/core";
import { type CheckResult, check, toGitHubAnnotations, toSarif } from "@bmad/sdk";
import { type Command, EXIT } from "../command.js";
import { colors } from "../render/colors.js";
import { renderCounts, renderDiagnostics } from "../render/diagnostics.js";
import { STREAM_FLAG } from "../shared-flags.js";

const MAX_PER_CODE = 3;

export const command: Command = {
  summary: "Find what is wrong with the plan",
  flags: {
    strict: { description: "Fail on warnings too" },
    "allow-no-plan": { description: "Pass a project that has no plan" },
    all: { description: "Show every finding, not the first few of each code" },
    format: { value: "format", description: "text, github (annotations) or sarif" },
    ...STREAM_FLAG,
  },
  example: "check --strict --format github",
  async run({ host, flags }) {
    const format = flags.choice("format", ["text", "github", "sarif"]) ?? "text";
    // GitHub places a finding by its path from the checkout, of which the project may be a subfolder.
    const relativeTo = format === "text" ? undefined : host.env.GITHUB_WORKSPACE;
    const locate = format === "sarif";
    const rules = { strict: flags.has("strict"), allowNoPlan: flags.has("allow-no-plan") };
    const result = await check(host, { stream: flags.text("stream"), ...rules, relativeTo, locate });
    const exitCode = result.ok ? EXIT.done : EXIT.failed;
    if (format === "sarif") {
      const data = toSarif(result.diagnostics, ".");
      return { data, text: () => JSON.stringify(data, null, 2), exitCode };
    }
    const text = (): string =>
      format === "github"
        ? [toGitHubAnnotations(result.diagnostics), verdict(result)].filter(Boolean).join("\n")
        : renderCheck(result, flags.has("all"));
    return { data: result, text, exitCode };
  },
};

function renderCheck(result: CheckResult, all: boolean): string {
  const whole = renderDiagnostics(result.diagnostics);
  const listed = all ? whole : renderDiagnostics(result.diagnostics, MAX_PER_CODE);
  const more = listed === whole ? "" : " Add --all to see each one.";
  return paragraphs(listed, `${verdict(result)}${more}`);
}

function verdict({ ok, counts }: CheckResult): string {
  const word = ok ? colors.green("Passed") : colors.red(counts.error > 0 ? "Failed" : "Failed under --strict");
  return `${word}: ${renderCounts(counts) || "no findings"}.`;
}
