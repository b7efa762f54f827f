import { BmadError } from "@bmad/core";
import type { Forge, Issue } from "./forge.js";
import { unless } from "./http.js";
import { counts, loadTrust } from "./trust.js";

export interface IssueReading extends Issue {
  /** Its author can neither write to the repository nor is named in `forge.trusted`. */
  isFromOutsider: boolean;
  /** The authors whose comments were left out. */
  passedOver: string[];
}

/** An open issue, with only the comments that count. */
export async function loadIssue(forge: Forge, number: number, trusted: readonly string[]): Promise<IssueReading> {
  const issue = await unless([404, 410], forge.getIssue(number));
  if (!issue) {
    throw new BmadError("issue-not-found", `There is no issue ${number} that the token may read.`, {
      hint: "Check the number, and that the token may read issues.",
      kind: "not-found",
    });
  }
  if (issue.isPull || !issue.isOpen) {
    throw new BmadError("issue-not-open", `${issue.url} is ${issue.isPull ? "a pull request" : "closed"}.`, {
      hint: "Name an open issue.",
      kind: "usage",
    });
  }
  const trust = await loadTrust(forge, [{ author: issue.author, isBot: false }, ...issue.comments], trusted);
  return {
    ...issue,
    comments: issue.comments.filter(({ author }) => counts(trust.get(author))),
    isFromOutsider: !counts(trust.get(issue.author)),
    passedOver: [...new Set(issue.comments.map(({ author }) => author))].filter((author) => !counts(trust.get(author))),
  };
}
