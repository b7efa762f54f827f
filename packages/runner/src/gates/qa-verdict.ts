import { testsFromOutside } from "../engine/kinds.js";
import type { Review } from "../engine/results.js";
import { parseReview, problemWith, uncheckedIn } from "./answers.js";
import { type Gate, PASSED } from "./gate.js";

const SAYS_FAIL = [
  /^[\s#>*_-]*(FAIL(ED)?|NO[- ]GO)\b.*/m,
  /^.*\b(verdict|result|conclusion|status)\W{1,6}(fail(ed)?|no[- ]go)\b.*/im,
  /^.*\b(do not|don't|must not|should not|not ready to) (ship|merge|release)\b.*/im,
];

const SAYS_UNCHECKED = /\b(not|never|could ?n[o']t) (been |be )?(check|test|verif|tri)(ed|ied|y)?\b/i;
const MAX_UNCHECKED = 10;

/**
 * Reads what QA concludes. Defects are no fault of QA's own work, so that passes, and a fix follows it.
 * An agent that gives no verdict is not taken to approve against the words of its own report.
 */
export const qaVerdict: Gate = {
  steps: ["check"],
  judge({ task, account, output, answer = account?.answer }) {
    if (!testsFromOutside(task)) return PASSED;
    const given =
      typeof answer === "object" && answer !== null && ["verdict", "findings", "defects"].some((key) => key in answer);
    const report = output?.text ?? "";
    const unchecked = uncheckedIn(answer) ?? uncheckedInWords(`${account?.notes ?? ""}\n${report}`);
    if (!given) return { passed: true, facts: { qa: verdictOfReport(report), unchecked } };
    const malformed = problemWith(() => parseReview(asReview(answer)));
    if (malformed) {
      return { passed: false, code: "malformed-answer", reason: malformed, hint: "Give the verdict again." };
    }
    return { passed: true, facts: { qa: parseReview(asReview(answer)), unchecked } };
  },
};

/** Also accepts `pass`, `fail` and `defects`. Findings with no verdict are judged by their severity. */
function asReview({ verdict = "approve", findings, defects, closed }: Partial<Record<string, unknown>>): unknown {
  const word = String(verdict).toLowerCase();
  const known = /^pass(ed)?$/.test(word) ? "approve" : /^fail(ed)?$/.test(word) ? "changes" : word;
  return { verdict: known, findings: findings ?? defects, closed };
}

/** For an agent that gives no list. A heading or a table's first row only names the subject, and JSON is no statement. */
function uncheckedInWords(text: string): string[] {
  const lines = text.replace(/^(#.*|.*":[[{"].*|\|.*\n\|[ :|-]+)$/gm, "").split(/\n|(?<=\.) /);
  const said = lines.filter((line) => SAYS_UNCHECKED.test(line)).map((line) => line.replace(/^[\s*|-]+|[\s|]+$/g, ""));
  return [...new Set(said)].slice(0, MAX_UNCHECKED);
}

function verdictOfReport(text: string): Review | null {
  const said = SAYS_FAIL.map((pattern) => pattern.exec(text)?.[0].trim()).find(Boolean);
  return said
    ? { verdict: "changes", findings: [{ severity: "high", message: `The report says: ${said.slice(0, 500)}` }] }
    : null;
}
