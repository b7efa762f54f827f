import { join } from "node:path";
import { within, words } from "../words.js";
import type { AgentDescriptor } from "./descriptor.js";
import { ANTHROPIC_HOSTS, GOOGLE_HOSTS, OPENAI_HOSTS } from "./providers.js";

const KEYS = words("ANTHROPIC_API_KEY OPENAI_API_KEY GEMINI_API_KEY OPENROUTER_API_KEY");

export const opencode: AgentDescriptor = {
  title: "OpenCode",
  program: "opencode",
  version: "opencode --version",
  install: "npm install -g @opencode/cli --allow-scripts=@opencode/cli",
  signIn: "Sign in with `opencode auth login`, or correct the provider's key.",
  reportsCost: true,
  projectSettings: [".opencode", "opencode.json", "opencode.jsonc"],
  protocol: "opencode",
  needs: (env, home) => ({
    variables: ["OPENCODE_*", "XDG_DATA_HOME", "XDG_CONFIG_HOME", ...KEYS],
    hosts: [
      ...ANTHROPIC_HOSTS,
      ...OPENAI_HOSTS,
      ...GOOGLE_HOSTS,
      ...words("opencode.ai *.opencode.ai models.dev openrouter.ai *.githubcopilot.com"),
    ],
    folder: join(env.XDG_DATA_HOME || join(home, ".local/share"), "opencode"),
    // Its sign-ins are rows of a database, which it must be able to renew.
    owner: "user",
    settings: [
      ...within(
        env.OPENCODE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
        "opencode.json opencode.jsonc AGENTS.md agents/ commands/ skills/",
      ),
      ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
    ],
    inlineSettings: ["OPENCODE_CONFIG_CONTENT"],
    signIn: [],
  }),
  async payer(env) {
    const keys = KEYS.filter((name) => env[name]);
    return `its sign-in for the model's provider${keys.length > 0 ? `, or the key in ${keys.join(" or ")}` : ""}`;
  },
};
