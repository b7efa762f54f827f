import { join } from "node:path";
import { readSettings } from "../settings-file.js";
import type { Environment } from "../types.js";
import { within, words } from "../words.js";
import type { AgentDescriptor } from "./descriptor.js";
import { cloudsIn, GOOGLE_HOSTS } from "./providers.js";

const folderOf = (env: Environment, home: string): string => join(env.GEMINI_CLI_HOME || home, ".gemini");

export const gemini: AgentDescriptor = {
  title: "Gemini CLI",
  program: "gemini",
  version: "gemini --version",
  install: "npm install -g @google/gemini-cli",
  signIn: "Sign in by running `gemini`, or correct GEMINI_API_KEY.",
  reportsCost: false,
  projectSettings: [".gemini"],
  protocol: (env, { permissions, model }) => ({
    command: [
      gemini.program,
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
  }),
  needs(env, home) {
    const folder = folderOf(env, home);
    return {
      variables: words("GEMINI_* GOOGLE_API_KEY GOOGLE_GEMINI_BASE_URL GOOGLE_GENAI_* GOOGLE_CLOUD_*"),
      hosts: GOOGLE_HOSTS,
      folder,
      owner: "job",
      settings: within(folder, "settings.json .env GEMINI.md policies/ google_accounts.json"),
      signIn: [join(folder, "oauth_creds.json")],
    };
  },
  async payer(env, home) {
    const settings = await readSettings(join(folderOf(env, home), "settings.json"));
    if (settings.includes('"oauth-personal"')) return "your Google account";
    const cloud = cloudsIn(settings + JSON.stringify({ USE_VERTEXAI: env.GOOGLE_GENAI_USE_VERTEXAI }))[0];
    if (cloud) return `your ${cloud.title} account`;
    return env.GEMINI_API_KEY ? "the key in GEMINI_API_KEY" : "the account that it is signed in to";
  },
};
