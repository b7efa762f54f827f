/** One headed piece of a brief. */
export interface Part {
  title: string;
  text: string;
  /** Where the agent can read it instead. A part that has no such place is never left out. */
  source?: string;
}

export interface Brief {
  text: string;
  /** Where to find what did not fit. */
  omitted: string[];
}

const MAX_LISTED = 15;

/**
 * Keeps the parts in order. The ones with a source share what room the others leave, first come first served, so only
 * parts that cannot be left out take a brief past its budget.
 */
export function fitParts(heading: string, parts: readonly Part[], budget: number): Brief {
  const filled = parts.filter(({ text }) => text.trim() !== "");
  const optional = filled.filter(({ source }) => source !== undefined);
  const briefWith = (chosen: readonly Part[]): Brief => {
    const left = new Set(optional);
    for (const part of chosen) left.delete(part);
    const omitted = [...left].flatMap(({ source }) => source ?? []);
    const included = [...filled.filter((part) => !left.has(part)), ...leftOutPart(omitted)];
    return { text: `# ${heading}${included.map(render).join("")}`, omitted };
  };

  let room = budget - filled.reduce((sum, part) => sum + (part.source ? 0 : render(part).length), 0);
  const chosen: Part[] = [];
  for (const part of optional) {
    const { length } = render(part);
    if (length > room) continue;
    room -= length;
    chosen.push(part);
  }
  // The heading, and the list of what is left out, need room too.
  while (chosen.length > 0 && briefWith(chosen).text.length > budget) chosen.pop();
  return briefWith(chosen);
}

function render({ title, text }: Part): string {
  return `\n\n## ${title}\n\n${text.trim()}`;
}

function leftOutPart(sources: readonly string[]): Part[] {
  if (sources.length === 0) return [];
  const more = sources.length > MAX_LISTED ? [`and ${sources.length - MAX_LISTED} more, in the same files`] : [];
  const list = bullets([...sources.slice(0, MAX_LISTED), ...more]);
  return [
    { title: "Left out for size", text: `Read those that you need, and always your story's own file.\n\n${list}` },
  ];
}

/** A code block that nothing in `text` can close. */
export function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join("\n");
}
