import { paragraphs } from "@bmad/core";
import { type StatusResult, type StorySummary, status } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable, renderCounts, renderDiagnostics } from "../render/diagnostics.js";
import { renderLeftOut } from "../render/left-out.js";
import { renderOverview } from "../render/overview.js";
import { STREAM_FLAG } from "../shared-flags.js";

const MAX_STORIES = 8;

const PAINT: Record<string, (text: string) => string> = {
  complete: colors.green,
  ready: colors.green,
  approved: colors.green,
  "in-progress": colors.cyan,
  review: colors.cyan,
  draft: colors.yellow,
  stale: colors.yellow,
};

export const command: Command = {
  summary: "Show the phase, artifacts, stories and next step",
  flags: STREAM_FLAG,
  example: "status",
  async run({ host, flags }) {
    const data = await status(host, { stream: flags.text("stream") });
    return { data, text: () => renderStatus(data) };
  },
};

/** Without these, what `status` shows would mislead. */
const PRINTED_NOTES = ["tracker-owns-status", "foreign-plan", "unread-stories"];

function renderStatus(status: StatusResult): string {
  const { project, stream, method, bmadVersion, phase, findings, diagnostics, next, waiting, overview } = status;
  const about = [`${method} method`, bmadVersion && `BMAD ${bmadVersion}`].filter(Boolean).join(", ");
  const title = stream ? `${project}, stream ${stream}` : project;
  const counts = renderCounts(findings);
  const place = waiting ? `its latest work is on ${printable(waiting.branch)}` : phase ? `in ${phase}` : "not started";
  return paragraphs(
    `${colors.bold(printable(title))}: ${place} ${colors.dim(`(${about})`)}`,
    renderOverview(overview ?? [], MAX_STORIES),
    // The phases are the checkout's, which has none of the work that waits.
    waiting
      ? ""
      : block(
          "Phases",
          status.phases.map(({ title, state, reason }) => [printable(title), paint(state), printable(reason)]),
        ),
    block("Artifacts", artifactRows(status)),
    storiesBlock(status),
    overview ? "" : renderLeftOut(status.leftOut, MAX_STORIES),
    renderDiagnostics(
      diagnostics.filter(({ severity, code }) => severity === "error" || PRINTED_NOTES.includes(code)),
      1,
    ),
    counts && `\`bmad-swarm check\` has ${counts}.`,
    status.landed ? `Run ${status.landed.run} is merged. To clear it away: ${status.landed.command}` : "",
    `${colors.bold("Next:")} ${printable(next)}`,
  );
}

function block(title: string, rows: string[][]): string {
  return rows.length > 0 ? `${colors.bold(title)}\n${columns(rows, "  ")}` : "";
}

function paint(state: string): string {
  return (PAINT[state] ?? colors.dim)(state);
}

function artifactRows({ phases, artifacts: { sprintStatus, ...documents }, counts }: StatusResult): string[][] {
  const ofMethod = phases.flatMap(({ artifacts }) => artifacts);
  const all = new Map([...ofMethod.map((each) => [each.id, each] as const), ...Object.entries(documents)]);
  const contents: Record<string, string> = {
    prd: `requirements: ${counts.requirements}`,
    ...(documents.prd.path === null && { spec: `capabilities: ${counts.requirements}` }),
    epics: `epics: ${counts.epics}, stories: ${counts.stories}`,
  };
  const rows = [...all].flatMap(([id, { path, state, reason }]) => {
    const note = state === "draft" || state === "stale" ? reason : contents[id];
    return path === null ? [] : [[id, paint(state), printable(note ? `${path} (${note})` : path)]];
  });
  return sprintStatus.path === null ? rows : [...rows, ["sprint", "", printable(sprintStatus.path)]];
}

function storiesBlock({ stories, leftOut }: StatusResult): string {
  const live = stories.filter(({ status }) => status !== "dropped");
  if (live.length === 0) return "";
  const waiting = new Set(leftOut?.map(({ id }) => id));
  const open = [
    ...live.filter(({ stale }) => stale),
    ...live.filter(({ id, status, builtOn }) => status !== "done" && !builtOn && !waiting.has(id)),
  ];
  const done = live.filter(({ status }) => status === "done").length;
  const built = live.filter(({ builtOn }) => builtOn).length;
  const unmerged = built > 0 ? `, and ${built} built but not merged` : "";
  const lines = [`${colors.bold("Stories")}: ${done} of ${live.length} done${proofCounts(live)}${unmerged}`];
  if (open.length > 0) lines.push(columns(open.slice(0, MAX_STORIES).map(storyRow), "  "));
  if (open.length > MAX_STORIES) lines.push(colors.dim(`  and ${open.length - MAX_STORIES} more`));
  return lines.join("\n");
}

function proofCounts(stories: StorySummary[]): string {
  const counts = ["proven", "waived", "not proven", "untested"].flatMap((word) => {
    const count = stories.filter(({ proofWord }) => proofWord === word).length;
    return count > 0 ? `${count} ${word}` : [];
  });
  return counts.length > 0 ? ` (${counts.join(", ")})` : "";
}

function storyRow({ id, status, title, staleReason }: StorySummary): string[] {
  return [id, paint(staleReason ? "stale" : status), printable(staleReason ? `${title} (${staleReason})` : title)];
}
