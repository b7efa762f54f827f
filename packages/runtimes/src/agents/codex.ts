import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { parseJson } from "../answer.js";
import { defaultPermissions } from "../default-permissions.js";
import { readJsonSettings } from "../settings-file.js";
import type { Environment, SessionOptions } from "../types.js";
import { within, words } from "../words.js";
import type { AcpLaunch, AgentDescriptor } from "./descriptor.js";
import { OPENAI_HOSTS } from "./providers.js";

const folderOf = (env: Environment, home: string): string => env.CODEX_HOME || join(home, ".codex");

export const codex: AgentDescriptor = {
  title: "Codex",
  program: "codex-acp",
  // The adapter would answer for itself without starting Codex.
  version: "codex-acp cli --version",
  install: "npm install -g @openai/codex @agentclientprotocol/codex-acp",
  signIn: "Sign in with `codex login`, or correct OPENAI_API_KEY.",
  reportsCost: false,
  projectSettings: [".codex"],
  protocol: launch,
  needs(env, home) {
    const folder = folderOf(env, home);
    return {
      variables: words("OPENAI_* CODEX_API_KEY CODEX_CONFIG CODEX_HOME MODEL_PROVIDER"),
      hosts: OPENAI_HOSTS,
      folder,
      owner: "job",
      settings: within(folder, "config.toml AGENTS.md rules/"),
      inlineSettings: ["CODEX_CONFIG"],
      signIn: [join(folder, "auth.json")],
    };
  },
  async payer(env, home) {
    const auth = await readJsonSettings<Record<string, unknown>>(join(folderOf(env, home), "auth.json"));
    if (auth.tokens) return "your ChatGPT plan";
    const key = auth.OPENAI_API_KEY ? undefined : ["CODEX_API_KEY", "OPENAI_API_KEY"].find((name) => env[name]);
    return key ? `the key in ${key}` : "the account that it is signed in to";
  },
};

function launch(env: Environment, session: SessionOptions): AcpLaunch {
  const { model } = session;
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY;
  const gateway = {
    baseUrl: env.OPENAI_BASE_URL || "https://api.openai.com/v1",
    headers: { Authorization: `Bearer ${key}` },
    providerName: "OpenAI",
  };
  return {
    command: [codex.program],
    env: {
      ...env,
      INITIAL_AGENT_MODE: modeFor(session),
      ...(model && { CODEX_CONFIG: JSON.stringify({ ...(parseJson(env.CODEX_CONFIG ?? "") as object), model }) }),
    },
    hasModel: true,
    countsRequests: true,
    // The method "api-key" would store the key as the user's sign-in.
    authentication: key ? { methodId: "gateway", _meta: { gateway } } : undefined,
    tidy: () => Promise.allSettled(["/tmp", env.TMPDIR || "/tmp"].flatMap(removePlaceholders)),
  };
}

/** In Codex's default mode, a model approves what its sandbox blocks. In these modes the request comes to us. */
function modeFor({ permissions: { allow }, launcher }: SessionOptions): string {
  if (launcher?.forbidsNesting) return "agent-full-access";
  // `workspace-write` asks no permission inside the workspace, so it is used only if any code may run there anyway.
  const runsAnything = allow.includes("shell") || defaultPermissions().every((entry) => allow.includes(entry));
  return allow.includes("edit") && runsAnything ? "workspace-write" : "read-only";
}

/** Codex's sandbox leaves these, empty, if a command is cut off. A `/tmp/.git` would pass for a repository. */
function removePlaceholders(folder: string): Promise<void>[] {
  return within(folder, ".git .codex .agents .aws").map((path) => rmdir(path));
}
