import type { Sandbox } from "../support/sandbox.js";

/** The developer has the token and may write, as may the reviewer. The outsider may only read and comment, as may the bot. */
export type Person = "developer" | "reviewer" | "outsider" | "bot";

interface SeenPull {
  number: number;
  title: string;
  body: string;
  draft: boolean;
  branch: string;
  head: string;
}

/** An empty repository on a forge, and what people do there in a browser. */
export interface Hosted {
  /** The variable that holds the developer's token. */
  env: Record<string, string>;
  /** The review bot's name. */
  bot: string;
  /** For `git remote add`. */
  url: string;
  /** The same, with the reviewer's password in it. */
  reviewerUrl: string;
  /** From now on nobody pushes to main, and only signed commits get to a run's branch. Gives the box a key. */
  protect(box: Sandbox): Promise<void>;
  openPulls(): Promise<SeenPull[]>;
  editBody(number: number, body: string): Promise<void>;
  openIssue(who: Person, title: string, body: string): Promise<number>;
  isOpen(issue: number): Promise<boolean>;
  /** A second comment on a line is a reply to the first. */
  comment(who: Person, number: number, body: string, on?: { path: string; line: number }): Promise<void>;
  /** All that the developer's token has written: below the pull request, or with the path of its thread. */
  answers(number: number): Promise<{ body: string; path?: string }[]>;
  /** Jobs that fail however often they run: each one's output, by its name. */
  failChecks(commit: string, outputs: Record<string, string>): Promise<void>;
  statusOf(commit: string, context: string): Promise<string | undefined>;
  squashMerge(number: number): Promise<void>;
}
