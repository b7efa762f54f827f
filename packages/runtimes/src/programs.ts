import { BmadError } from "@bmad/core";
import { isInstalled } from "./process/find-program.js";
import { runShell } from "./run-shell.js";
import type { Environment } from "./types.js";

/** The agents that need no `command`, in order of preference. */
export const knownAgents = ["claude", "opencode", "codex", "gemini"] as const;
export type KnownAgent = (typeof knownAgents)[number];

export interface AgentProgram {
  title: string;
  program: string;
  /** Without `--allow-scripts`, npm 12 leaves a stub in place of a program that an install script fetches. */
  install: string;
  signIn: string;
}

export const agentPrograms: Record<KnownAgent, AgentProgram> = {
  claude: {
    title: "Claude Code",
    program: "claude",
    install: "npm install -g @anthropic-ai/claude-code --allow-scripts=@anthropic-ai/claude-code",
    signIn: "Sign in by running `claude`, or correct ANTHROPIC_API_KEY.",
  },
  opencode: {
    title: "OpenCode",
    program: "opencode",
    install: "npm install -g @opencode/cli --allow-scripts=@opencode/cli",
    signIn: "Sign in with `opencode auth login`, or correct the provider's key.",
  },
  codex: {
    title: "Codex",
    program: "codex-acp",
    install: "npm install -g @openai/codex @agentclientprotocol/codex-acp",
    signIn: "Sign in with `codex login`, or correct OPENAI_API_KEY.",
  },
  gemini: {
    title: "Gemini CLI",
    program: "gemini",
    install: "npm install -g @google/gemini-cli",
    signIn: "Sign in by running `gemini`, or correct GEMINI_API_KEY.",
  },
};

export async function checkInstalled(agent: KnownAgent, env: Environment): Promise<void> {
  const { title, program, install } = agentPrograms[agent];
  if (await isInstalled(program, env)) return;
  throw new BmadError("runtime-not-installed", `${title} is not installed: there is no \`${program}\` on PATH.`, {
    hint: `Install it with \`${install}\`, then sign in.`,
  });
}

/** Starts the agent's program, since being on PATH does not show that it runs. Resolves to what it says of its version. */
export async function agentVersion(agent: KnownAgent, env: Environment): Promise<string> {
  const { program, install } = agentPrograms[agent];
  // The adapter answers for itself without starting Codex.
  const command = agent === "codex" ? `${program} cli --version` : `${program} --version`;
  const { exitCode, output } = await runShell({ command, cwd: "/", env, timeoutMs: 60_000 });
  if (exitCode === 0) return output.trim();
  throw new BmadError("runtime-broken", `\`${command}\` failed: ${output.trim()}`, {
    hint: `Install it again with \`${install}\`.`,
  });
}
