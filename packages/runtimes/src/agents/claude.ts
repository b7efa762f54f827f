import { join } from "node:path";
import { readJsonSettings, readSettings } from "../settings-file.js";
import type { Environment } from "../types.js";
import { within, words } from "../words.js";
import type { AgentDescriptor } from "./descriptor.js";
import { ANTHROPIC_HOSTS, cloudsIn } from "./providers.js";

/** What we read of `.claude.json`. */
interface Account {
  primaryApiKey: string;
  customApiKeyResponses: { rejected?: string[] };
}

/** Claude Code remembers a key by this many of its last characters. */
const KEY_END = 20;

const folderOf = (env: Environment, home: string): string => env.CLAUDE_CONFIG_DIR || join(home, ".claude");
const accountFile = (env: Environment, home: string): string => join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");

/** With `--print`, Claude Code would bill an exported key even if the user has told it not to use that key. */
export async function usableKey(env: Environment, home: string): Promise<string | undefined> {
  const key = env.ANTHROPIC_API_KEY;
  if (!key) return undefined;
  const { customApiKeyResponses } = await readJsonSettings<Account>(accountFile(env, home));
  return customApiKeyResponses?.rejected?.includes(key.trim().slice(-KEY_END)) ? undefined : key;
}

export const claude: AgentDescriptor = {
  title: "Claude Code",
  program: "claude",
  version: "claude --version",
  install: "npm install -g @anthropic-ai/claude-code --allow-scripts=@anthropic-ai/claude-code",
  signIn: "Sign in by running `claude`, or correct ANTHROPIC_API_KEY.",
  reportsCost: true,
  projectSettings: [".claude"],
  protocol: "claude",
  needs(env, home) {
    const folder = folderOf(env, home);
    return {
      variables: words("ANTHROPIC_* CLAUDE_CODE_* CLAUDE_CONFIG_DIR DISABLE_* API_TIMEOUT_MS MAX_THINKING_TOKENS"),
      hosts: ANTHROPIC_HOSTS,
      folder,
      // It takes a lock here to renew a sign-in. A refresh token works once, so two renewals would sign the user out.
      owner: "sandboxes",
      sessions: within(folder, "projects sessions session-env shell-snapshots todos tasks plans backups file-history"),
      settings: within(folder, "settings.json CLAUDE.md agents/ skills/ commands/ rules/ hooks/ plugins/"),
      signIn: [join(folder, ".credentials.json"), join(home, "Library/Keychains")],
      excerpt: { path: accountFile(env, home), keys: words("primaryApiKey oauthAccount userID mcpServers") },
    };
  },
  async payer(env, home) {
    const settings = await readSettings(join(folderOf(env, home), "settings.json"));
    const [cloud] = cloudsIn(settings + JSON.stringify(env));
    if (cloud) return `your ${cloud.title} account`;
    if (env.ANTHROPIC_AUTH_TOKEN) return "the token in ANTHROPIC_AUTH_TOKEN";
    if (await usableKey(env, home)) return "the key in ANTHROPIC_API_KEY";
    if (/"(?:apiKeyHelper|ANTHROPIC_API_KEY|ANTHROPIC_AUTH_TOKEN)"/.test(settings)) return "the key in its settings";
    const { primaryApiKey } = await readJsonSettings<Account>(accountFile(env, home));
    const signIn = primaryApiKey ? "your Console account" : "the account that it is signed in to";
    return env.ANTHROPIC_API_KEY ? `${signIn}, and not by ANTHROPIC_API_KEY, which you declined` : signIn;
  },
};
