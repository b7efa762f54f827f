import type { Place } from "../model.js";
import { wordingWithCode } from "../text/code.js";
import { wording } from "../text/fingerprint.js";
import { endOf, labelOf } from "../text/labels.js";
import { hasBoldLabel, type Line } from "../text/line.js";
import {
  asideLabel,
  blocksLabel,
  criteriaLabel,
  dependencyLabel,
  firstStep,
  laterStep,
  looksEnglish,
  numberedCriterion,
} from "../text/vocabulary.js";
import { groupCriteria } from "./group-criteria.js";

export interface Criteria {
  /** The text of each part. Fingerprints are taken of these. */
  criteria: string[];
  /** The lines of each item, scenario or paragraph. One criterion may be several of them. */
  parts: Line[][];
  /** The index after their last line; 0 if there are none. */
  end: number;
}

/** Finds a story's acceptance criteria by their label, or failing that by their shape. */
export function readCriteria(body: Line[]): Criteria {
  const start = findLabel(body);
  const label = body[start];
  if (label) {
    const end = endOfCriteria(body, start);
    const value = labelOf(label)?.value;
    const inline: Line[] = value
      ? [{ ...label, kind: "paragraph", raw: value, text: value, written: writtenValue(label) }]
      : [];
    return { ...split([...inline, ...body.slice(start + 1, end)]), end };
  }
  const first = body.findIndex((_, index) => startsScenario(body, index));
  if (first < 0) return { criteria: [], parts: [], end: 0 };
  const end = endOfRun(body, first, false);
  return { ...split(body.slice(first, end)), end };
}

/** What follows a label, with its inline markup. */
function writtenValue({ raw }: Line): string | undefined {
  return raw.includes("`") ? raw.replace(/^[^:：]*[:：][*_]*/, "") : undefined;
}

/** The criteria as their author counts them. */
export function countedCriteria(parts: Line[][], file: string): { criteria: string[]; criteriaAt: Place[] } {
  const groups = groupCriteria(parts);
  return {
    criteria: groups.map(wordingWithCode),
    criteriaAt: groups.map(([first]) => ({ file, line: first?.line ?? 1 })),
  };
}

export function isCriteriaLabel(line: Line): boolean {
  const bare = line.kind === "paragraph" && /^acceptance criteria$/i.test(line.text);
  return bare || (line.kind !== "row" && criteriaLabel.test(labelOf(line)?.name ?? ""));
}

function findLabel(body: Line[]): number {
  const known = body.findIndex(isCriteriaLabel);
  if (known >= 0 || body.some(({ text }) => looksEnglish(text) || firstStep.test(text))) return known;
  // In a language that we have no words for: the first label that stands above a list or a scenario.
  return body.findIndex((line, index) => {
    const label = labelOf(line);
    const next = body[index + 1];
    if (!label || label.value || !next || isAside(label.name)) return false;
    return (next.kind === "item" && next.depth > line.depth) || (line.kind !== "heading" && next.raw.startsWith("**"));
  });
}

function startsScenario(body: Line[], index: number): boolean {
  const text = body[index]?.text ?? "";
  if (numberedCriterion.test(text)) return !/^\d/.test(text);
  return firstStep.test(text) && (/\bthen\b/i.test(text) || laterStep.test(body[index + 1]?.text ?? ""));
}

function isAside(name: string): boolean {
  return asideLabel.test(name) || dependencyLabel.test(name) || blocksLabel.test(name);
}

function endOfCriteria(body: Line[], start: number): number {
  const [label, first] = [body[start], body[start + 1]];
  if (label?.kind === "item" && first && first.depth > label.depth) return endOf(body, start);
  if (label?.kind !== "heading") return endOfRun(body, start + 1, first !== undefined && isLabelLine(first));
  const section = body.slice(start + 1, endOf(body, start));
  const aside = section.findIndex(
    (line) => line.depth === 0 && isLabelLine(line) && dependencyLabel.test(labelOf(line)?.name ?? ""),
  );
  return start + 1 + (aside < 0 ? section.length : aside);
}

/** Criteria run to the next label. If they are `grouped` under labels of their own, only a known one ends them. */
function endOfRun(body: Line[], start: number, grouped: boolean): number {
  for (let index = start; ; index += 1) {
    const line = body[index];
    if (!line || line.kind === "rule") return index;
    if (isStep(line)) continue;
    const label = labelOf(line);
    const topLevel = line.depth === 0 || (line.kind === "continuation" && line.raw.startsWith("**"));
    if (label && isAside(label.name) && topLevel && (line.kind !== "continuation" || isLabelLine(line))) return index;
    if (label && line.kind === "item" && line.depth === 1 && dependencyLabel.test(label.name)) return index;
    if (topLevel && isLabelLine(line) && !grouped) return index;
  }
}

function isStep({ text }: Line): boolean {
  return numberedCriterion.test(text) || firstStep.test(text) || laterStep.test(text);
}

function isLabelLine(line: Line): boolean {
  if (isStep(line) || line.kind === "item") return false;
  if (line.kind === "heading" || hasBoldLabel(line)) return true;
  return line.kind === "paragraph" && /^[^.。:：*]{1,40}[:：]$|^\*\*[^*.]{1,60}\*\*$/.test(line.raw);
}

/** One part for each top-level item, scenario or paragraph. */
function split(lines: Line[]): Omit<Criteria, "end"> {
  const groups: Line[][] = [];
  for (const line of lines) {
    if (line.kind === "rule" || (line.kind === "row" && !line.header)) continue;
    const group = groups.at(-1);
    if (group && joins(group, line)) group.push(line);
    else groups.push([line]);
  }
  const said = groups.map((group) => ({ text: wording(group), group })).filter(({ text }) => text);
  return { criteria: said.map(({ text }) => text), parts: said.map(({ group }) => group) };
}

function joins(group: Line[], line: Line): boolean {
  const [head] = group;
  if (!head || line.kind === "heading" || line.kind === "row") return false;
  const onlyNamed =
    group.length === 1 && !firstStep.test(head.text) && (numberedCriterion.test(head.text) || isLabelLine(head));
  if (numberedCriterion.test(line.text) && line.depth <= head.depth) return false;
  if (firstStep.test(line.text) && line.depth <= head.depth && !/^[a-z]/.test(line.text)) return onlyNamed;
  if (onlyNamed || line.kind === "continuation" || line.kind === "code" || laterStep.test(line.text)) return true;
  if (line.kind === "item") return line.depth > head.depth && (head.kind === "item" || isStep(head));
  return line.depth > 0;
}
