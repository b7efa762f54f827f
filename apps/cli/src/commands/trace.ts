import { paragraphs, plainLine } from "@bmad/core";
import { type TraceResult, trace, traceToMermaid } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable, renderDiagnostics } from "../render/diagnostics.js";
import { STREAM_FLAG } from "../shared-flags.js";

const LEVELS: Record<TraceResult["level"], string> = {
  story: "Stories cite their requirements.",
  mixed: "* No story cites this requirement, so the stories of the epics that cover it are shown.",
  epic: "* This plan traces requirements only to epics, so each is shown with the stories of its epics.",
  none: "No epic or story cites a requirement. Give each epic a line such as `**FRs covered:** FR1, FR2`.",
};

const NO_EVIDENCE = "Tested counts the stories whose tests `bmad-swarm run` saw pass. It has recorded none yet.";

const PROOF =
  "Proven: each criterion has a test that fails without the story's code. Waived: some were excused. Tested: only the suite passed.";

const MAX_IDS = 6;

export const command: Command = {
  summary: "Follow each requirement to its stories and test evidence",
  flags: {
    format: { value: "format", description: "table or mermaid" },
    ...STREAM_FLAG,
  },
  example: "trace --format mermaid",
  async run({ host, flags }) {
    const format = flags.choice("format", ["table", "mermaid"]);
    const data = await trace(host, { stream: flags.text("stream") });
    return { data, text: () => (format === "mermaid" ? traceToMermaid(data) : renderTrace(data)) };
  },
};

function renderTrace({ level, requirements, stories, words, diagnostics }: TraceResult): string {
  const problems = renderDiagnostics(diagnostics.filter(({ severity }) => severity === "error"));
  const byId = new Map(stories.map((story) => [story.id, story]));
  const rows = requirements.map(({ id, via, epics, stories: ids, text }) => {
    const own = ids.flatMap((each) => byId.get(each) ?? []);
    const share = (count: number): string => (own.length > 0 ? `${count}/${own.length}` : "-");
    return [
      id,
      some(epics),
      `${some(ids)}${via === "epic" ? " *" : ""}`,
      share(own.filter(({ status }) => status === "done").length),
      share(own.filter(({ evidence }) => evidence === "passed").length),
      words[id] ?? "",
      colors.dim(excerpt(text)),
    ];
  });
  const header = ["Id", "Epics", "Stories", "Done", "Tested", "State", "Requirement"].map(colors.bold);
  const untested = level !== "none" && stories.every(({ evidence }) => evidence === "none");
  const legend = [
    LEVELS[level],
    ...(untested ? [NO_EVIDENCE] : []),
    ...(requirements.some(({ proof }) => proof) ? [PROOF] : []),
  ].join("\n");
  const body = rows.length > 0 ? [columns([header, ...rows]), legend] : ["No PRD defines a requirement to trace."];
  return paragraphs(...body, renderScenarios(stories), problems);
}

/** Each criterion of the stories that QA was to test, with the scenarios that show it. */
function renderScenarios(stories: TraceResult["stories"]): string {
  const rows = stories.flatMap(({ id, criteria = [], acceptance }) => {
    if (!acceptance) return [];
    if (acceptance.verdict === "due") return [[id, "", "waits for QA, in the next run"]];
    const { scenarios } = acceptance;
    const unseen = criteria.filter((criterion) => !scenarios.some(({ shows }) => shows === criterion.id));
    return [
      ...scenarios.map(({ shows, title, file }) => [id, shows, `${printable(title)} ${colors.dim(printable(file))}`]),
      ...unseen.map((criterion) => [id, criterion.id, "not seen"]),
    ];
  });
  return rows.length > 0 ? columns([["Story", "Shows", "Scenario"].map(colors.bold), ...rows]) : "";
}

function some(ids: readonly string[]): string {
  const listed = ids.slice(0, MAX_IDS).join(" ") || "-";
  return ids.length > MAX_IDS ? `${listed} +${ids.length - MAX_IDS}` : listed;
}

function excerpt(text: string): string {
  return plainLine(printable(text), 48);
}
