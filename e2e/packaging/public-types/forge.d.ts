import { Environment } from "@bmad/git";
interface PullStory {
  label: string;
  status: "done" | "failed" | "blocked" | "pending";
  reason?: string | undefined;
  proof?: "proven" | "waived" | "unproven" | undefined;
  criteria: {
    text: string;
    tests: string[];
    waived?: string | undefined;
  }[];
  changedExpectations: {
    test: string;
    reason?: string | undefined;
  }[];
  flags: string[];
}
interface PullSummary {
  stories: PullStory[];
  problems: string[];
  footer: string;
}
export declare const MAX_BODY = 65536;
export declare function renderBody({ stories, problems, footer }: PullSummary, limit?: number): string;
export declare function updateBody(existing: string, summary: PullSummary): string;
type ForgeKind = "github" | "gitea";
interface ForgeAddress {
  kind: ForgeKind;
  api: string;
  repository: string;
}
interface PullText {
  title: string;
  body: string;
  draft: boolean;
}
interface Pull extends PullText {
  number: number;
  url: string;
  state: "open" | "closed" | "merged";
  head: string;
  mergedAs: string | undefined;
}
interface Thread {
  id: string;
  path: string;
  line: number;
  commit: string;
  hunk: string;
}
interface Comment {
  key: string;
  author: string;
  body: string;
  url: string;
  thread?: Thread | undefined;
  settled: boolean;
}
interface FailedCheck {
  name: string;
  url: string;
  output: string;
}
interface CommitStatus {
  context: string;
  state: "success" | "failure" | "pending";
  description: string;
  url: string;
}
interface Forge {
  verify(): Promise<void>;
  findOpenPull(branch: string): Promise<Pull | undefined>;
  getPull(number: number): Promise<Pull>;
  createPull(branch: string, base: string, text: PullText): Promise<Pull>;
  updatePull(pull: Pull, text: PullText): Promise<Pull>;
  setStatus(commit: string, status: CommitStatus): Promise<void>;
  listComments(number: number): Promise<Comment[]>;
  listFailedChecks(commit: string): Promise<FailedCheck[]>;
  canWrite(user: string): Promise<boolean | undefined>;
  reply(number: number, body: string, thread?: Thread): Promise<void>;
}
interface Connection {
  token: string;
  signal?: AbortSignal | undefined;
  onNotice?: ((text: string) => void) | undefined;
}
interface Feedback {
  keys: string[];
  kind: "comment" | "check";
  from: string;
  text: string;
  url: string;
  thread?: Thread | undefined;
  earlier: {
    author: string;
    body: string;
  }[];
}
interface FeedbackReading {
  feedback: Feedback[];
  passedOver: {
    author: string;
    why: "cannot-write" | "unknown";
  }[];
}
export declare const STATUS_CONTEXT = "bmad-swarm";
export declare function loadFeedback(forge: Forge, pull: Pull, handled: readonly string[]): Promise<FeedbackReading>;
export declare function loadAnswered(forge: Forge, pull: Pull): Promise<string[]>;
interface FeedbackSources {
  comments: Comment[];
  access: ReadonlyMap<string, boolean | undefined>;
  checks: FailedCheck[];
  head: string;
  handled: readonly string[];
}
export declare function deriveFeedback({ comments, access, checks, head, handled }: FeedbackSources): FeedbackReading;
type Resolution = {
  commit: string;
} | {
  unchanged: string;
};
export declare function renderAnswer({ keys, kind, from, text, thread }: Feedback, outcome: Resolution): string;
interface WebAddress {
  origin: string;
  path: string;
  overHttp: boolean;
}
export declare function parseRemoteUrl(remote: string): WebAddress | undefined;
export declare function manualLink(web: WebAddress | undefined, branch: string, base: string, said: string): string | undefined;
type ForgeSettings = { [Key in keyof ForgeAddress]?: ForgeAddress[Key] | undefined; };
export declare function findForge(web: WebAddress | undefined, settings: ForgeSettings): Promise<ForgeAddress | undefined>;
export declare function openForge(address: ForgeAddress, connection: Connection): Promise<Forge>;
export declare function isSameHost({ api }: ForgeAddress, web: WebAddress): boolean;
export declare function withoutForgeTokens(env: Environment): Environment;
export declare function tokenFor({ kind, repository }: ForgeAddress, env: Environment): string;
export type {
  Comment,
  CommitStatus,
  Connection,
  FailedCheck,
  Feedback,
  FeedbackReading,
  Forge,
  ForgeAddress,
  ForgeKind,
  ForgeSettings,
  Pull,
  PullStory,
  PullSummary,
  PullText,
  Resolution,
  Thread,
  WebAddress
};
