// What agents have said is wrong, or was not checked, in work that went on all the same.
import { plainLine } from "@bmad/core";
import type { Evidence } from "@bmad/documents";
import { kindOf } from "../../engine/kinds.js";
import { shortHash } from "../../repo.js";
import type { TaskView } from "../view.js";

const MAX_LENGTH = 600;
/** What evidence from `complete` has in place of a run. */
const BY_HAND = "interactive";
const SEVERITIES = ["critical", "blocker", "high", "medium", "low"];

export interface Remark {
  /** By which a later reviewer or QA closes it. */
  id: string;
  kind: "defect" | "unchecked";
  severity: string;
  text: string;
  by: string[];
  story?: string | undefined;
  run: string;
}

function remark(kind: Remark["kind"], said: string, from: Omit<Remark, "id" | "kind" | "text">): Remark {
  const text = plainLine(said, MAX_LENGTH);
  return { id: shortHash(text).slice(0, 6), kind, text, ...from };
}

/** A story's review is not among them, since its evidence has that. */
export function remarksOf(task: TaskView, run: string): Remark[] {
  const { state, story, qa, review, unchecked = [], open = [], unmet = [] } = task;
  const by = (who: string, severity = "medium"): Omit<Remark, "id" | "kind" | "text"> => ({
    by: [who],
    severity,
    story,
    run,
  });
  const ofQa = [
    ...(qa?.findings ?? []).map(({ severity, message }) => remark("defect", message, by("QA", severity))),
    ...unchecked.map((text) => remark("unchecked", text, by("QA"))),
  ];
  if (state !== "done" || qa !== undefined) return ofQa;
  const findings = kindOf(task).record === "evidence" ? [] : (review?.findings ?? []);
  return [
    ...[...unmet, ...open].map((text) => remark("defect", text, by("the developer"))),
    ...findings.map(({ severity, message }) => remark("defect", message, by("the reviewer", severity))),
  ];
}

/** Those that nobody has closed: the worst first, and then the newest. `said` has the newest first. */
export function openRemarks(
  said: readonly Remark[],
  closed: readonly { id: string; run: string }[],
  evidence: Readonly<Record<string, Evidence>>,
): Remark[] {
  const ofStories = Object.values(evidence).flatMap(({ story, run, review }) =>
    (review?.findings ?? []).map(({ severity, message }) =>
      remark("defect", message, { by: ["the reviewer"], severity, story, run }),
    ),
  );
  // A remark that a later run repeats is open again.
  const isOpen = ({ id, run }: Remark): boolean =>
    !closed.some((each) => each.id === id && (each.run >= run || run === BY_HAND));
  const byText = new Map<string, Remark>();
  for (const each of [...said, ...ofStories].filter(isOpen).sort((a, b) => rankOf(a) - rankOf(b))) {
    const first = byText.get(each.text) ?? each;
    byText.set(each.text, { ...first, story: first.story ?? each.story, by: [...new Set([...first.by, ...each.by])] });
  }
  return [...byText.values()];
}

function rankOf({ severity }: Remark): number {
  const rank = SEVERITIES.indexOf(severity.toLowerCase());
  return rank < 0 ? SEVERITIES.indexOf("medium") : rank;
}
