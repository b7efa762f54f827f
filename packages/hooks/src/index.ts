export { answerHook, type HookContext, type HookReply } from "./answer-hook.js";
export { hookLauncher } from "./launcher.js";
export { hookSettings, leadAgent } from "./settings.js";
