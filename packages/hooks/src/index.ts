export { answerHook, type HookContext, type HookReply } from "./answer-hook.js";
export { hookLauncher } from "./launcher.js";
export { type LeadSession, type LeadSessionOptions, prepareLeadSession } from "./lead-session.js";
export { hookSettings } from "./settings.js";
