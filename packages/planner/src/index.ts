export { type ApprovalPolicy, documentName } from "./approvals.js";
export { composeBrief, composeFollowUp } from "./brief/compose.js";
export type { BriefInput, ChangeUnderReview } from "./brief/input.js";
export { streamNumbering } from "./brief/numbering.js";
export { type Brief, bullets, fenced } from "./brief/parts.js";
export { listFindings } from "./brief/rework.js";
export {
  describeTasks,
  drawTasks,
  type PlanDescription,
  type PlanEdge,
  reviewId,
  taskLabel,
  workLabel,
} from "./describe.js";
export { type Entry, entries } from "./entries.js";
export type { LeftOutStory } from "./held-stories.js";
export { orderStories } from "./order-stories.js";
export { planWork, standaloneTasks, type Work } from "./plan-work.js";
export { splitQaByEpic, storiesDueForQa } from "./qa-tasks.js";
export { type Rating, ratingAnswerSchema, ratingFromAnswer, ratingSchema, ratingTask } from "./rating.js";
export { deriveRebuild, type Rebuild, type Rewording } from "./rebuild.js";
export {
  leftOutNewStories,
  leftOutStories,
  type StoryFilter,
  selectNewStories,
  selectStories,
} from "./select-stories.js";
export { planStories, replaceStories, type StoryTaskOptions, storiesOnly } from "./story-tasks.js";
export {
  type Dependencies,
  deriveTeam,
  type EdgeSource,
  type FailedScenario,
  type Finding,
  fixOfDefects,
  type Phase,
  type PlanTask,
  phases,
  roles,
  storyTaskId,
  type TaskKind,
  type TaskType,
} from "./task.js";
export { parseTemplate, type TemplateTask } from "./template.js";
