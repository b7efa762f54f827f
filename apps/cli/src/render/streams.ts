import { type Diagnostic, listSome } from "@bmad/core";
import type { Collisions, Progress, StreamChange, StreamDetail, StreamSummary } from "@bmad/sdk";
import { colors } from "./colors.js";
import { columns } from "./columns.js";
import { printable } from "./diagnostics.js";

const ITEMS_SHOWN = 10;

export function withDiagnostics(text: string, diagnostics: Diagnostic[]): string {
  const notes = diagnostics.map(({ severity, message, hint }) => {
    const label = { error: colors.red("Error: "), warning: colors.yellow("Warning: "), info: "" }[severity];
    return label + printable([message, hint].filter(Boolean).join(" "));
  });
  return [text, ...notes].join("\n");
}

export function renderNewStream(verb: string, stream: StreamChange): string {
  const next = stream.worktree
    ? `Work on it with: cd "$(bmad-swarm stream switch ${stream.name})"`
    : `Work on it with --stream, as in: bmad-swarm status --stream ${stream.name}`;
  return [withDiagnostics(`${verb} the stream "${stream.name}".`, stream.diagnostics), places(stream), next].join("\n");
}

export function renderArchived(stream: StreamChange): string {
  return [
    withDiagnostics(`Archived "${stream.name}" as ${stream.outcome}.`, stream.diagnostics),
    "What is kept:",
    places(stream),
  ].join("\n");
}

/** `missing` are those whose worktree's folder is gone. */
export function renderStreams(streams: StreamSummary[], missing: StreamSummary[]): string {
  if (streams.length === 0) return "No streams. Start one with `bmad-swarm stream create <name>`.";
  const rows = streams.map((stream) => [
    streams.some((other) => other !== stream && other.name === stream.name) ? stream.ref : stream.name,
    stateOf(stream),
    stream.phase ?? "not begun",
    storiesOf(stream.progress),
    missing.includes(stream) ? `${stream.worktree} (missing)` : (stream.worktree ?? "none"),
  ]);
  return columns([
    ["Stream", "Status", "Phase", "Stories", "Worktree"].map(colors.dim),
    ...rows.map((row) => row.map(printable)),
  ]);
}

export function renderStream(stream: StreamDetail): string {
  const { branch, worktree } = stream.git;
  const unsaved = worktree.unsaved.length > 0 && `Not in any commit: ${some(worktree.unsaved)}`;
  const missing = stream.worktree !== null && !worktree.exists && "The worktree's folder is missing.";
  return [
    [
      `${colors.bold(printable(stream.name))} (${stateOf(stream)})`,
      stream.description && printable(stream.description),
      places(stream),
      branch.reason,
      unsaved,
      missing,
    ]
      .filter(Boolean)
      .join("\n"),
    `Phases\n${columns(
      stream.phases.map(({ title, state, reason }) => [title, state, reason].map(printable)),
      "  ",
    )}`,
    `Artifacts\n  ${some(stream.artifacts.map(({ path }) => path)) || "None yet."}`,
    stream.status === "active" && stream.progress.nextStep && `Next: ${stream.progress.nextStep.message}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function renderConflicts({ conflicts, trunk, order }: Collisions): string {
  if (order.length === 0) return "No active streams.";
  const detail = (label: string, items: string[]): string[] => (items.length > 0 ? [`  ${label}: ${some(items)}`] : []);
  const lines = [
    ...conflicts.flatMap(({ streams, files, requirements }) => [
      colors.bold(streams.join(" and ")),
      ...detail("Files", files),
      ...detail("Requirements", requirements),
    ]),
    ...trunk.flatMap(({ stream, files }) => [colors.bold(`${stream} and the trunk`), ...detail("Files", files)]),
  ];
  if (lines.length === 0) return "No collisions in the streams' plans and commits.";
  return [...lines, "", `Suggested merge order: ${order.join(", ")}`].join("\n");
}

function places({ folder, branch, worktree }: StreamSummary): string {
  const rows = [
    ["Plan", folder],
    ["Branch", branch],
    ["Worktree", worktree],
  ].filter((row): row is string[] => row[1] !== null);
  return columns(
    rows.map((row) => row.map(printable)),
    "  ",
  );
}

function stateOf({ status, outcome, pending }: StreamSummary): string {
  const state = status === "archived" && outcome ? `archived, ${outcome}` : status;
  return pending ? `${state}; \`stream ${pending.action}\` is unfinished` : state;
}

function storiesOf({ stories: { done, total }, problem }: Progress): string {
  return problem ? "unreadable" : total > 0 ? `${done} of ${total} done` : "none";
}

function some(items: string[]): string {
  return printable(listSome(items, ITEMS_SHOWN));
}
