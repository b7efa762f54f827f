import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import type { ScriptedModel } from "./model.js";

export type Agent = "claude" | "opencode" | "codex" | "gemini";

export interface SandboxOptions {
  /** The pinned agents to put on PATH. One that the machine has is never found. */
  agents?: Agent[];
  model?: ScriptedModel;
  /** More of the machine's programs to put on PATH, besides Node, git and the basics. */
  programs?: string[];
  env?: Record<string, string>;
  /** Leaves the product's sandbox on. Most tests' stand-in agents record their calls outside their checkouts. */
  confined?: boolean;
  /** More keys for OpenCode's configuration. */
  opencodeConfig?: object;
}

export type Sandbox = ReturnType<typeof createSandbox>;

const PINNED: Record<Agent, string> = {
  claude: resolve(import.meta.dirname, "../node_modules/@anthropic-ai/claude-code/bin/claude.exe"),
  opencode: resolve(import.meta.dirname, "../node_modules/@opencode/cli/bin/opencode.exe"),
  codex: resolve(import.meta.dirname, "../node_modules/@agentclientprotocol/codex-acp/dist/index.js"),
  gemini: resolve(import.meta.dirname, "../node_modules/@google/gemini-cli/bundle/gemini.js"),
};

const BASICS = `node npm git sh bash env cat cp dirname grep head ls mkdir mv nohup rm sed sleep tail touch uname${process.platform === "linux" ? " bwrap socat" : ""}`;

/** A scratch home, an empty git repository and an environment made from nothing, all gone when the test ends. */
export function createSandbox(options: SandboxOptions = {}) {
  const { agents = [], model, programs = [], env: extra, opencodeConfig, confined } = options;
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bmad-e2e-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const folder = (name: string) => mkdirSync(join(root, name), { recursive: true }) as string;
  const [home, bin, project] = [folder("home"), folder("bin"), folder("project")];

  for (const name of new Set([...BASICS.split(" "), ...programs])) symlinkSync(findProgram(name), join(bin, name));
  for (const agent of agents) symlinkSync(PINNED[agent], join(bin, agent === "codex" ? "codex-acp" : agent));
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Test\nemail = test@example.com\n");
  if (agents.length > 0 && !model) throw new Error("An agent needs a scripted model to talk to.");

  const env: Record<string, string> = {
    HOME: home,
    PATH: bin,
    TMPDIR: folder("tmp"),
    BMAD_SWARM_CACHE: tmpdir(),
    SHELL: join(bin, "bash"),
    NO_COLOR: "1",
    GIT_CONFIG_NOSYSTEM: "1",
    npm_config_update_notifier: "false",
    npm_config_offline: "true",
    ...(model && { ...claudeSettings(model), ...opencodeSettings(model, opencodeConfig) }),
    ...(model && agents.includes("codex") && codexSettings(model, home)),
    ...(model && agents.includes("gemini") && geminiSettings(model, home)),
    // Whatever an agent would fetch from elsewhere goes to the scripted model, which refuses it.
    ...(model && { HTTPS_PROXY: model.url, NO_PROXY: "127.0.0.1,localhost" }),
    ...(!confined && { BMAD_NO_SANDBOX: "1" }),
    ...extra,
  };
  const git = (...args: string[]) => execFileSync("git", args, { cwd: project, env, encoding: "utf8" }).trim();
  git("init", "--quiet", "--initial-branch=main");

  return {
    root,
    home,
    /** The folder that is PATH. */
    bin,
    project,
    env,
    git,
    read: (path: string) => readFileSync(resolve(project, path), "utf8"),
    exists: (path: string) => existsSync(resolve(project, path)),
    write(files: Record<string, string>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(resolve(project, path)), { recursive: true });
        writeFileSync(resolve(project, path), text);
      }
    },
    commit(message = "Start") {
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message", message);
    },
  };
}

function findProgram(name: string) {
  const path = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(existsSync);
  if (name === "node") return process.execPath;
  if (!path) throw new Error(`These tests need ${name} on PATH.`);
  return path;
}

function claudeSettings({ url }: ScriptedModel) {
  return {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "dummy-key",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_AUTOUPDATER: "1",
  };
}

function codexSettings({ url }: ScriptedModel, home: string) {
  mkdirSync(join(home, ".codex"));
  writeFileSync(
    join(home, ".codex/config.toml"),
    `model = "main"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features = { plugins = false, apps = false }

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 1
`,
  );
  return { OPENAI_API_KEY: "dummy-key" };
}

function geminiSettings({ url }: ScriptedModel, home: string) {
  const settings = {
    security: { auth: { selectedType: "gemini-api-key" } },
    model: { name: "main" },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 1 },
  };
  mkdirSync(join(home, ".gemini"));
  writeFileSync(join(home, ".gemini/settings.json"), JSON.stringify(settings));
  return { GEMINI_API_KEY: "dummy-key", GOOGLE_GEMINI_BASE_URL: url };
}

/** Two models, `scripted/main` and `scripted/other`, at 10 and 100 dollars for a million tokens in and out. */
function opencodeSettings({ url }: ScriptedModel, more?: object) {
  const cost = { input: 10, output: 100 };
  const config = {
    provider: {
      scripted: {
        npm: "@ai-sdk/openai-compatible",
        options: { baseURL: `${url}/v1`, apiKey: "dummy-key" },
        models: { main: { cost }, other: { cost } },
      },
    },
    model: "scripted/main",
    small_model: "scripted/main",
    enabled_providers: ["scripted"],
    // These would probe the machine for local models.
    plugins: ["-opencode.provider.ollama", "-opencode.provider.lmstudio", "-opencode.provider.vllm"],
    ...more,
  };
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_FREE_MODELS: "1",
  };
}
