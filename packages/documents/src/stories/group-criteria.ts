import { isBold, type Line } from "../text/line.js";
import { ornaments } from "../text/plain.js";
import { asideLabel, firstStep, numberedCriterion, verificationLabel } from "../text/vocabulary.js";

const lead = new RegExp(`^${ornaments}`);

/**
 * Joins the parts that make one criterion: a title and its scenario, all that stands under `AC2`, and a list of ways
 * to verify it. Each criterion needs a test, so counting too many costs money.
 */
export function groupCriteria(parts: Line[][]): Line[][] {
  const groups: Line[][] = [];
  /** The title or label that takes in the parts after it. */
  let owner: Line | undefined;
  for (const [index, part] of parts.entries()) {
    const [head] = part;
    const group = groups.at(-1);
    if (!head) continue;
    if (owner && endsScope(owner, head)) owner = undefined;
    if (group && !owner && isAside(head)) owner = head;
    if (group && (owner || continues(group, head))) group.push(...part);
    else groups.push([...part]);
    if (!owner && isNumberedTitle(part, parts[index + 1])) owner = head;
  }
  const said = groups.filter((group) => !(group.length === 1 && group[0]?.kind === "heading" && !isNamed(group[0])));
  return said.length > 0 ? said : groups;
}

function wordsOf({ text }: Line): string {
  return text.replace(lead, "");
}

function isNamed(line: Line): boolean {
  return (
    numberedCriterion.test(wordsOf(line)) ||
    /^(?:crit[eéè]r\S{1,4}|AK|場景|场景|сценарий|szenario) ?#?\d/i.test(wordsOf(line))
  );
}

function isTitle(line: Line): boolean {
  return line.kind === "heading" || isBold(line) || /[:：]$/.test(line.text);
}

/** `AC2` owns whatever follows. A bare number may also head a group of criteria, so it owns only scenarios. */
function isNumberedTitle([head, second]: Line[], next: Line[] | undefined): boolean {
  if (!head) return false;
  const isScenario = firstStep.test((second ?? next?.[0])?.text ?? "");
  return isNamed(head) || (head.kind !== "item" && isTitle(head) && /^\d/.test(wordsOf(head)) && isScenario);
}

function isAside(line: Line): boolean {
  const isLabel = line.kind !== "item" && (isTitle(line) || /^[^:：]{1,30}[:：]/.test(line.text));
  const name = wordsOf(line);
  return (
    isLabel && (verificationLabel.test(name) || (/^\S*notes?\b|^\S+ notes\b/i.test(name) && asideLabel.test(name)))
  );
}

function endsScope(owner: Line, line: Line): boolean {
  if (isNamed(line)) return !(owner.kind === "heading" && isNamed(owner) && /^\d/.test(wordsOf(line)));
  if (line.kind === "heading") return !isAside(line) && (owner.kind !== "heading" || line.level <= owner.level);
  if (isAside(owner)) return firstStep.test(line.text) || line.depth <= owner.depth;
  if (owner.kind === "item" && line.kind === "item") return line.depth <= owner.depth;
  if (owner.kind === "item") return line.depth < owner.depth && isTitle(line) && !isAside(line);
  return owner.kind !== "heading" && line.kind !== "item" && isTitle(line) && /^\d/.test(wordsOf(line));
}

/** A scenario belongs to the item that it is written in, or to the title right above it. So does its table of examples. */
function continues(group: Line[], line: Line): boolean {
  const [head] = group;
  if (!head || isNamed(line)) return false;
  const isScenario = firstStep.test(head.text);
  if (line.kind === "row") return isScenario;
  if (!firstStep.test(line.text) || isScenario) return false;
  const isInside = head.kind === "item" && line.kind !== "item" && line.depth >= head.depth;
  return isInside || (group.length === 1 && isTitle(head));
}
