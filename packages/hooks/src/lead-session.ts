import { BmadError, ifExists, type ReadableFileSystem, readText } from "@bmad/core";
import { hookSettings, launcherPath, leadAgent } from "./settings.js";

export interface LeadSessionOptions {
  /** The first message to the lead. */
  request?: string;
  /** Added to the lead's prompt. */
  briefing?: string;
  model?: string;
  /** Go on with the folder's latest conversation. */
  resume?: boolean;
}

/** How to start Claude Code with the orchestrator in the lead. */
export interface LeadSession {
  program: string;
  args: string[];
  cwd: string;
  /** To be added to the user's environment. */
  env: Record<string, string>;
}

/** `approve` and `run` are left out: one speaks for the human, and the other spends their money. */
const UNPROMPTED_COMMANDS = ["status", "plan", "brief", "check", "complete"];

/** Throws unless the project has the lead and the hooks, because Claude Code would run without hooks and say nothing. */
export async function prepareLeadSession(
  fs: ReadableFileSystem,
  root: string,
  { request, briefing, model, resume }: LeadSessionOptions = {},
): Promise<LeadSession> {
  await requireFile(fs, root, `.claude/agents/${leadAgent}.md`);
  await requireFile(fs, root, launcherPath);
  requireHooks(await requireFile(fs, root, ".claude/settings.json"));
  const args = [
    "--agent",
    leadAgent,
    `--allowedTools=${UNPROMPTED_COMMANDS.map((command) => `Bash(bmad-swarm ${command}:*)`).join(",")}`,
    ...(briefing ? [`--append-system-prompt=${briefing}`] : []),
    ...(model ? [`--model=${model}`] : []),
    ...(resume ? ["--continue"] : []),
    ...(request ? ["--", request] : []),
  ];
  return { program: "claude", args, cwd: root, env: hookSettings.env };
}

async function requireFile(fs: ReadableFileSystem, root: string, path: string): Promise<string> {
  const text = await ifExists(readText(fs, `${root}/${path}`));
  if (text === undefined) throw notSetUp(`${path} is missing.`);
  return text;
}

function requireHooks(settingsText: string): void {
  const settings = parseSettings(settingsText);
  if (settings?.disableAllHooks) {
    throw new BmadError("hooks-disabled", ".claude/settings.json switches all hooks off, so no gate would hold.", {
      hint: "Remove disableAllHooks from it, or use `bmad-swarm run`, which needs no hooks.",
      kind: "usage",
    });
  }
  const missing = Object.keys(hookSettings.hooks).filter(
    (event) => !JSON.stringify(settings?.hooks?.[event] ?? []).includes(launcherPath),
  );
  if (missing.length > 0) throw notSetUp(`.claude/settings.json does not register our ${missing.join(", ")} hook.`);
}

type Settings = { hooks?: Record<string, unknown>; disableAllHooks?: boolean } | null;

function parseSettings(text: string): Settings {
  try {
    return JSON.parse(text) as Settings;
  } catch (cause) {
    throw new BmadError("invalid-settings", ".claude/settings.json is not JSON, so no hook in it would run.", {
      hint: "Correct it. `bmad-swarm doctor` shows where it is broken.",
      kind: "usage",
      cause,
    });
  }
}

function notSetUp(message: string): BmadError {
  return new BmadError("not-set-up", message, {
    hint: "Run `bmad-swarm init`. If you have before, see that the orchestrator is enabled, and run `bmad-swarm update`.",
    kind: "usage",
  });
}
