export { type Assignment, type AssignmentInput, planAssignment } from "./assignment.js";
export { type BriefingInput, openingMessage, planBriefing } from "./briefing.js";
export { Conversation, type ConversationOptions } from "./conversation.js";
export type { ConversationEvent, ConversationState, PermissionAsked, QuestionAsked } from "./events.js";
export type { Launch, Topic } from "./record.js";
export { findSkill, type InstalledSkill, listSkills } from "./skill.js";
export { ConversationStore, type ConversationSummary, type StoredConversation, type StoreOptions } from "./store.js";
