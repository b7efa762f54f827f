import { createHash } from "node:crypto";
import { BmadError, splitBom } from "@bmad/core";
import { factsOf } from "./facts.js";
import type { Scan } from "./scan.js";

const VERSION = 1;
const SKELETON = `# Project Context

## Identity

## Architecture

## Current State

## Decision Log

## Agent Notes
`;
/** Lists a hash of each line that the last scan wrote. Any other line is somebody's own. */
const LEDGER = /^<!-- bmad-swarm scan v(\d+)\b.*?:((?: [0-9a-f]{6})*) -->\s*$/;

interface Line {
  /** With its line ending. */
  text: string;
  /** The title, if the line is a heading of the first or second level. */
  heading?: string;
}

function hashLine(text: string): string {
  return createHash("sha256").update(text.trimEnd()).digest("hex").slice(0, 6);
}

/**
 * Writes a scan's facts into a project context file, one list item each. A later scan replaces only the items that
 * are still as it wrote them, so a line that anyone added or corrected stays, wherever it is.
 */
export function updateProjectContext(text: string | undefined, scan: Scan): string {
  const [bom, source] = splitBom(text?.trim() ? text : SKELETON);
  const eol = source.includes("\r") ? "\r\n" : "\n";
  const lines = splitLines(source.endsWith("\n") ? source : source + eol);
  const ours = readLedger(lines);
  const hashes: string[] = [];
  for (const [title, facts] of Object.entries(factsOf(scan))) {
    const [start, end] = findSection(lines, title, eol);
    const body = lines.slice(start, end);
    const wanted = Object.entries(facts).flatMap(([label, value]) =>
      value ? [{ label, text: `- ${label}: ${value}${eol}` }] : [],
    );
    const isOurs = (line: Line): boolean =>
      ours.has(hashLine(line.text)) || wanted.some((fact) => fact.text === line.text);
    const theirs = body.filter((line) => !isOurs(line));
    const fresh = wanted
      .filter(({ label }) => !theirs.some((line) => line.text.startsWith(`- ${label}:`)))
      .map((fact) => ({ text: fact.text }));
    hashes.push(...fresh.map((line) => hashLine(line.text)));
    const unchanged =
      body.length - theirs.length === fresh.length && fresh.every((line) => body.some((old) => old.text === line.text));
    if (!unchanged) lines.splice(start, end - start, ...place(fresh, theirs, body.findIndex(isOurs), eol));
  }
  writeLedger(lines, hashes, eol);
  return bom + lines.map((line) => line.text).join("");
}

function splitLines(source: string): Line[] {
  let fence: string | undefined;
  let opened = 0;
  const lines = source.split(/(?<=\n)/).map((text, index) => {
    const marks = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(text)?.[1];
    if (fence === undefined) [fence, opened] = [marks, index + 1];
    else if (marks?.startsWith(fence)) fence = undefined;
    return { text, heading: fence ? undefined : /^##? +(.*)/.exec(text)?.[1]?.trim().toLowerCase() };
  });
  if (fence === undefined) return lines;
  throw new BmadError("unclosed-fence", `The code fence at line ${opened} of the project context is never closed.`, {
    hint: `Close it with ${fence}, then scan again.`,
  });
}

function readLedger(lines: Line[]): Set<string> {
  const [, version, hashes = ""] = lines.map(({ text }) => LEDGER.exec(text)).find(Boolean) ?? [];
  if (Number(version) > VERSION) {
    throw new BmadError("newer-context", "The project context was last scanned by a newer bmad-swarm.", {
      hint: "Upgrade bmad-swarm.",
    });
  }
  return new Set(hashes.trim().split(" "));
}

function writeLedger(lines: Line[], hashes: string[], eol: string): void {
  const text = `<!-- bmad-swarm scan v${VERSION} refreshes these lines, unless you edit them: ${hashes.join(" ")} -->${eol}`;
  const index = lines.findIndex((line) => LEDGER.test(line.text));
  if (index >= 0) lines[index] = { text };
  else {
    lines.splice(
      lines.findIndex(({ heading }) => heading === "identity"),
      0,
      { text },
      { text: eol },
    );
  }
}

/** The range of a section's body. A section that is missing is added at the end. */
function findSection(lines: Line[], title: string, eol: string): [number, number] {
  const heading = title.toLowerCase();
  if (!lines.some((line) => line.heading === heading)) {
    lines.push({ text: eol }, { text: `## ${title}${eol}`, heading });
  }
  const start = lines.findIndex((line) => line.heading === heading) + 1;
  const end = lines.findIndex((line, index) => index >= start && line.heading !== undefined);
  return [start, end < 0 ? lines.length : end];
}

/** Puts the facts where the old ones began, or else first, with blank lines around them. */
function place(fresh: Line[], theirs: Line[], index: number, eol: string): Line[] {
  if (index >= 0) return theirs.toSpliced(index, 0, ...fresh);
  const blank = { text: eol };
  return [blank, ...fresh, ...(theirs[0]?.text.trim() ? [blank] : []), ...theirs];
}
