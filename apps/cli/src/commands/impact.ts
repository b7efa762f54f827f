import { paragraphs } from "@bmad/core";
import { type ImpactResult, impact } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable, renderDiagnostics } from "../render/diagnostics.js";
import { STREAM_FLAG } from "../shared-flags.js";

const LONGEST_TEXT = 160;

export const command: Command = {
  summary: "Show which requirements changed, and the stories that they touch",
  flags: {
    since: { value: "ref", description: "The commit, branch or tag to compare the working tree with" },
    ...STREAM_FLAG,
  },
  example: "impact --since main",
  async run({ host, flags }) {
    const data = await impact(host, { since: flags.text("since"), stream: flags.text("stream") });
    return { data, text: () => render(data) };
  },
};

function render({ since, requirements, stories, diagnostics }: ImpactResult): string {
  const problems = renderDiagnostics(
    diagnostics.filter(({ severity }) => severity !== "info"),
    3,
  );
  const parts =
    requirements.length === 0
      ? [`No requirement has changed since ${printable(since)}.`]
      : [
          `${colors.bold(`Requirements since ${printable(since)}`)}\n${requirements.map(renderChange).join("\n")}`,
          renderStories(stories),
        ];
  return paragraphs(...parts, problems);
}

function renderChange({ id, change, file, line, before, after }: ImpactResult["requirements"][number]): string {
  const from = Math.max(0, sharedStart(before ?? "", after ?? "") - LONGEST_TEXT / 2);
  const excerpt = (text: string): string =>
    printable(
      `${from > 0 ? "…" : ""}${text.slice(from, from + LONGEST_TEXT)}${text.length > from + LONGEST_TEXT ? "…" : ""}`,
    );
  return [
    `  ${id} ${change}  ${colors.dim(printable(`${file}:${line}`))}`,
    ...(before === null ? [] : [colors.red(`    - ${excerpt(before)}`)]),
    ...(after === null ? [] : [colors.green(`    + ${excerpt(after)}`)]),
  ].join("\n");
}

/** A long requirement is shown from just before its first difference. */
function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;
  return length;
}

function renderStories(stories: ImpactResult["stories"]): string {
  if (stories.length === 0) return "No story cites them, and no epic covers them.";
  const rows = stories.map(({ id, status, title, via, requirements }) => [
    printable(id),
    status === "done" ? colors.yellow(status) : status,
    printable(title),
    `${via === "story" ? "cites" : "its epic covers"} ${requirements.join(", ")}`,
  ]);
  return `${colors.bold("Stories touched")}\n${columns(rows, "  ")}`;
}
