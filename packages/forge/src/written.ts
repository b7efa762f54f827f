import type { Comment, Issue } from "./forge.js";
import { COPILOT } from "./trust.js";

/** An issue, a review or a comment, in the fields that GitHub and Gitea both give it. */
interface Written {
  id?: number | bigint;
  html_url?: string;
  body?: string | null;
  user?: { login?: string; type?: string } | null;
  created_at?: string;
  submitted_at?: string;
  updated_at?: string;
}

export function toComment(kind: string, written: Written, settled: boolean): Comment {
  const { id, user, body, html_url: url = "", submitted_at = "", created_at = submitted_at } = written;
  const isBot = user?.type === "Bot";
  // Copilot has one name on its review, and another on the review's comments.
  const author = isBot && user.login === "Copilot" ? COPILOT : (user?.login ?? "ghost");
  const times = { createdAt: Date.parse(created_at), updatedAt: Date.parse(written.updated_at ?? created_at) };
  return { key: `${kind}-${id}`, author, isBot, body: body ?? "", url, ...times, settled };
}

export function toIssue(
  number: number,
  issue: Written & { title?: string; state?: string; pull_request?: unknown },
  comments: Comment[],
): Issue {
  const { author, body, url } = toComment("issue", issue, false);
  const [isOpen, isPull] = [issue.state === "open", Boolean(issue.pull_request)];
  return { number, title: issue.title ?? "", author, body, url, isOpen, isPull, comments };
}
