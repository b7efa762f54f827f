export type ForgeKind = "github" | "gitea";

export interface ForgeAddress {
  kind: ForgeKind;
  /** The root of its REST API. */
  api: string;
  /** `owner/name` */
  repository: string;
}

export interface PullText {
  title: string;
  body: string;
  draft: boolean;
}

export interface Pull extends PullText {
  number: number;
  url: string;
  state: "open" | "closed" | "merged";
  /** The commit at its tip. */
  head: string;
  /** The commit that its merge, squash or rebase left on the base. */
  mergedAs: string | undefined;
  /** The forge wants the base merged into it: it conflicts, or is out of date. */
  needsBase: boolean;
}

/** The conversation about one line. */
export interface Thread {
  id: string;
  path: string;
  /** Negative for a line that the change removes, and 0 for the whole file. */
  line: number;
  /** The commit that `line` is counted in. */
  commit: string;
  hunk: string;
}

/** A comment on a line or on the whole, or the text of a review. */
export interface Comment {
  /** No other comment of the pull request has it. */
  key: string;
  author: string;
  /** Its author is an app, and so never a collaborator. */
  isBot: boolean;
  body: string;
  url: string;
  /** In milliseconds since 1970. */
  createdAt: number;
  updatedAt: number;
  thread?: Thread | undefined;
  /** It is an approval, or was dismissed or marked as resolved. */
  settled: boolean;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  author: string;
  url: string;
  isOpen: boolean;
  /** Issues and pull requests share their numbers. */
  isPull: boolean;
  comments: Comment[];
}

export interface FailedCheck {
  name: string;
  url: string;
  /** What the forge can tell of the failure. It may download a log. */
  loadOutput(): Promise<string>;
  /** The workflow run to give to `rerun`, if this was its first attempt. */
  rerunId?: number | undefined;
}

/** What CI says of one commit. Checks that passed or were skipped are left out. */
export interface Checks {
  failed: FailedCheck[];
  /** The names of those that have not ended. */
  pending: string[];
  /** The names of those that ended with no result: cancelled, or waiting for a person. */
  inconclusive: string[];
  /** What the token may not read. */
  hidden: ("check runs" | "Actions" | "commit statuses")[];
}

export interface CommitStatus {
  context: string;
  state: "success" | "failure" | "pending";
  description: string;
  url: string;
}

/** One repository on a forge. Lists are read to their last page. */
export interface Forge {
  /** Throws unless the token may write what a pull request into `base` needs. It changes nothing. */
  verify(base: string): Promise<void>;
  getIssue(number: number): Promise<Issue>;
  findOpenPull(branch: string): Promise<Pull | undefined>;
  getPull(number: number): Promise<Pull>;
  createPull(branch: string, base: string, text: PullText): Promise<Pull>;
  updatePull(pull: Pull, text: PullText): Promise<Pull>;
  setStatus(commit: string, status: CommitStatus): Promise<void>;
  /** Within a thread, oldest first. */
  listComments(number: number): Promise<Comment[]>;
  listChecks(commit: string): Promise<Checks>;
  /** Has a workflow run's failed jobs run again. Resolves to whether the forge agreed. */
  rerun(id: number): Promise<boolean>;
  /** `undefined` if the forge will not tell this token. */
  canWrite(user: string): Promise<boolean | undefined>;
  /** In the thread if one is given, and otherwise below the pull request. */
  reply(number: number, body: string, thread?: Thread): Promise<void>;
}

export interface Connection {
  token: string;
  signal?: AbortSignal | undefined;
  /** Hears of what could not be read. */
  onNotice?: ((text: string) => void) | undefined;
}
