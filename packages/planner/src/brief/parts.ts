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

/** Keeps the parts in order. The ones with a source share what room the others leave, first come first served. */
export function fitParts(heading: string, parts: readonly Part[], budget: number): Brief {
  const render = ({ title, text }: Part): string => `## ${title}\n\n${text.trim()}`;
  const filled = parts.filter(({ text }) => text.trim() !== "");
  let room = budget - filled.reduce((sum, part) => sum + (part.source ? 0 : render(part).length), 0);
  const omitted: string[] = [];
  const kept = filled.filter((part) => {
    if (!part.source) return true;
    const { length } = render(part);
    if (length > room) omitted.push(part.source);
    else room -= length;
    return !omitted.includes(part.source);
  });

  const listed = omitted.slice(0, MAX_LISTED).map((source) => `- ${source}`);
  if (omitted.length > MAX_LISTED) listed.push(`- and ${omitted.length - MAX_LISTED} more, in the same files`);
  const leftOut = omitted.length > 0 ? [{ title: "Left out for size", text: listed.join("\n") }] : [];
  return { text: [`# ${heading}`, ...[...kept, ...leftOut].map(render)].join("\n\n"), omitted };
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
