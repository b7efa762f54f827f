export { MAX_BODY, type PullStory, type PullSummary, renderBody, updateBody } from "./body.js";
export {
  answeredIn,
  checkKey,
  type Discussion,
  deriveFeedback,
  type Feedback,
  type FeedbackReading,
  loadCheckFeedback,
  loadDiscussion,
  type Resolution,
  renderAnswer,
} from "./feedback.js";
export { type ForgeSettings, findForge, isSameHost, openForge } from "./find-forge.js";
export type {
  Checks,
  Comment,
  CommitStatus,
  Connection,
  FailedCheck,
  Forge,
  ForgeAddress,
  ForgeKind,
  Issue,
  Pull,
  PullText,
  Thread,
} from "./forge.js";
export { RateLimit } from "./http.js";
export { type IssueReading, loadIssue } from "./issue.js";
export { manualLink, parseRemoteUrl, resolveRemoteUrl, type WebAddress } from "./remote-url.js";
export { STATUS_CONTEXT } from "./statuses.js";
export { loadToken, withoutForgeTokens } from "./tokens.js";
