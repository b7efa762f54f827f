export { MAX_BODY, type PullStory, type PullSummary, renderBody, updateBody } from "./body.js";
export {
  deriveFeedback,
  type Feedback,
  type FeedbackReading,
  loadAnswered,
  loadFeedback,
  type Resolution,
  renderAnswer,
  STATUS_CONTEXT,
} from "./feedback.js";
export { type ForgeSettings, findForge, isSameHost, openForge } from "./find-forge.js";
export type {
  Comment,
  CommitStatus,
  Connection,
  FailedCheck,
  Forge,
  ForgeAddress,
  ForgeKind,
  Pull,
  PullText,
  Thread,
} from "./forge.js";
export { manualLink, parseRemoteUrl, type WebAddress } from "./remote-url.js";
export { tokenFor, withoutForgeTokens } from "./tokens.js";
