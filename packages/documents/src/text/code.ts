import { canonical, fingerprint, wording } from "./fingerprint.js";
import type { Line } from "./line.js";
import { plain } from "./plain.js";

const codeSpan = /(?<![`\\])(`{1,3})(?!`)(.{1,1000}?)(?<!`)\1(?!`)/gs;
const standIn = "\uE000";

function sourceOf(lines: Line[]): string {
  return lines.map(({ raw, written = raw }) => written).join(" ");
}

function tidy(code: string): string {
  return code.replace(/\s+/g, " ").trim();
}

/** As `wording`, but code is kept as it is written: `__init__.py` holds no emphasis. */
export function wordingWithCode(lines: Line[]): string {
  const source = sourceOf(lines);
  if (!source.includes("`") || source.includes(standIn)) return wording(lines);
  const spans: string[] = [];
  const masked = source.replace(codeSpan, (_span, _ticks, code: string) => {
    spans.push(code.trim());
    return standIn;
  });
  spans.reverse();
  return tidy(plain(masked).replaceAll(standIn, () => spans.pop() ?? ""));
}

/** `title`, which is the end of the line's text, with its code as written. */
export function titleWithCode(title: string, head: Line | undefined): string {
  if (!head?.raw.includes("`") || !head.text.endsWith(title)) return title;
  const [before, whole] = [head.text.slice(0, head.text.length - title.length), wordingWithCode([head])];
  return whole.startsWith(before) ? whole.slice(before.length) : title;
}

/**
 * A fingerprint is blind to markup, even inside code. Stored ones must stay valid, so this second one covers the code
 * that the first would misread. Absent if there is no code at all.
 */
export function codeFingerprint(lines: Line[]): { codeFingerprint?: string } {
  const blocks = lines.filter(({ kind }) => kind === "code").map(({ raw }) => raw);
  const spans = [...sourceOf(lines.filter(({ kind }) => kind !== "code")).matchAll(codeSpan)].map(
    ([, , code = ""]) => code,
  );
  const all = [...blocks, ...spans].map(tidy);
  if (all.length === 0) return {};
  const misread = all.filter((code) => canonical(plain(code)) !== code || /\*|^_|_$/.test(code));
  return { codeFingerprint: misread.length > 0 ? fingerprint(encodeURIComponent(JSON.stringify(misread.sort()))) : "" };
}
