import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import type { AuthenticateRequest } from "@agentclientprotocol/sdk";
import { parseJson } from "../answer.js";
import { defaultPermissions } from "../permissions.js";
import { agentPrograms } from "../programs.js";
import type { Environment, RuntimeOptions, SessionOptions } from "../types.js";

/** How one kind of ACP agent is started for a session. */
export interface Preset {
  command: readonly string[];
  env: Environment;
  /** Whether `command` and `env` already name the model. */
  hasModel: boolean;
  /** Whether each `usage_update` gives the tokens of one request. The total comes only when a turn ends well. */
  countsRequests: boolean;
  /** Tried if the agent says that nobody is signed in. */
  authentication?: AuthenticateRequest;
  signIn: string;
  /** Called when its process has ended. */
  tidy?(): Promise<unknown>;
}

export function presetOf({ name, command = [], env }: RuntimeOptions, session: SessionOptions): Preset {
  const model = session.model === "inherit" ? undefined : session.model;
  if (name === "codex") return codex(env, session, model);
  if (name === "gemini") return gemini(env, session, model);
  return { command, env, hasModel: false, countsRequests: false, signIn: "Sign in with the agent's own command." };
}

function codex(env: Environment, { permissions }: SessionOptions, model: string | undefined): Preset {
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY;
  const { allow } = permissions;
  const isBroad =
    allow.includes("edit") && (allow.includes("shell") || defaultPermissions().every((entry) => allow.includes(entry)));
  const gateway = {
    baseUrl: env.OPENAI_BASE_URL || "https://api.openai.com/v1",
    headers: { Authorization: `Bearer ${key}` },
    providerName: "OpenAI",
  };
  return {
    command: [agentPrograms.codex.program],
    env: {
      ...env,
      // In its default mode a model approves what its sandbox refuses. In these, we are asked.
      // It asks nothing about what it writes in a workspace, so only a list that allows any code there gets one.
      INITIAL_AGENT_MODE: isBroad ? "workspace-write" : "read-only",
      ...(model && { CODEX_CONFIG: JSON.stringify({ ...(parseJson(env.CODEX_CONFIG ?? "") as object), model }) }),
    },
    hasModel: true,
    countsRequests: true,
    // The method "api-key" would store the key as the user's sign-in.
    authentication: key ? { methodId: "gateway", _meta: { gateway } } : undefined,
    signIn: agentPrograms.codex.signIn,
    tidy: () => Promise.allSettled(["/tmp", env.TMPDIR || "/tmp"].flatMap(removePlaceholders)),
  };
}

/** Codex's sandbox leaves these, empty, if a command is cut off. A `/tmp/.git` would pass for a repository. */
function removePlaceholders(folder: string): Promise<void>[] {
  return [".git", ".codex", ".agents", ".aws"].map((name) => rmdir(join(folder, name)));
}

function gemini(env: Environment, { permissions }: SessionOptions, model: string | undefined): Preset {
  return {
    command: [
      agentPrograms.gemini.program,
      "--acp",
      "--approval-mode=default",
      // Nobody can be asked whether to trust each new worktree.
      "--skip-trust",
      ...(model ? [`--model=${model}`] : []),
      ...permissions.directories.map((directory) => `--include-directories=${directory}`),
    ],
    // It would otherwise start a second copy of itself.
    env: { ...env, GEMINI_CLI_NO_RELAUNCH: "true" },
    hasModel: true,
    countsRequests: true,
    signIn: agentPrograms.gemini.signIn,
  };
}
