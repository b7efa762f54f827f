import type { RuntimeName } from "../types.js";

/** What a kind of program cannot do without. Paths start at the home folder, and `*` in a name stands for any text. */
export interface Needs {
  variables: string[];
  hosts: string[];
  /** Read-only. The addresses and variables that they name are allowed too. */
  settings: string[];
  /** Writable, because a sign-in is renewed in place. */
  signIn: string[];
  /** Replaced by folders of the sandbox's own, which outlast a process so that a session can go on. */
  state: string[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);
const within = (folder: string, names: string): string[] => words(names).map((name) => `${folder}/${name}`);

export const SYSTEM: string[] = words("/usr /bin /sbin /lib /lib32 /lib64 /etc /sys /nix/store /snap /home/linuxbrew");

/** Only root could read these anyway. */
export const SYSTEM_SECRETS: string[] = within("/etc", "shadow shadow- gshadow gshadow- ssh ssl/private");

/** Version managers, whose programs on PATH are only shims. */
export const TOOLCHAINS: string[] = words(`.nvm .volta .asdf .tool-versions .rustup .pyenv .rbenv .sdkman .fnm
  .local/share/fnm .local/share/mise .config/mise .local/share/uv/python .local/share/pipx`);

/** Replaced by the sandbox's own, which a project's tasks share. */
export const CACHES: string[] = words(`.cache .npm .local/share/pnpm/store .yarn/berry .bun/install/cache
  .cargo/registry go/pkg/mod .m2/repository .gradle/caches .nuget/packages`);

/** They name files and folders, which become readable. */
export const PATH_VARIABLES: string[] =
  words(`NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  PIP_CERT npm_config_cafile JAVA_HOME GOROOT DOTNET_ROOT RUSTUP_HOME PYENV_ROOT VIRTUAL_ENV CONDA_PREFIX`);

export const VARIABLES: string[] = [
  ...PATH_VARIABLES,
  ...words(`PATH USER LOGNAME SHELL TERM LANG LANGUAGE LC_* TZ CI NO_COLOR BMAD_* npm_config_registry NPM_CONFIG_REGISTRY
    COREPACK_NPM_REGISTRY npm_config_offline PIP_INDEX_URL UV_DEFAULT_INDEX GOPROXY`),
];

export const REGISTRIES: string[] =
  words(`registry.npmjs.org registry.yarnpkg.com repo.yarnpkg.com jsr.io npm.jsr.io pypi.org
  files.pythonhosted.org index.crates.io static.crates.io proxy.golang.org sum.golang.org rubygems.org index.rubygems.org
  repo.maven.apache.org repo1.maven.org plugins.gradle.org api.nuget.org repo.packagist.org repo.hex.pm`);

const ANTHROPIC = words("api.anthropic.com console.anthropic.com platform.claude.com claude.ai");
const OPENAI = words("api.openai.com auth.openai.com chatgpt.com");
const GOOGLE = words("generativelanguage.googleapis.com cloudcode-pa.googleapis.com oauth2.googleapis.com");

/** We know nothing of a program that the user names, so they say what it needs. */
export const AGENT_NEEDS: Partial<Record<RuntimeName, Needs>> = {
  claude: {
    variables: words("ANTHROPIC_* CLAUDE_CODE_* DISABLE_* API_TIMEOUT_MS MAX_THINKING_TOKENS"),
    hosts: ANTHROPIC,
    settings: within(".claude", "settings.json CLAUDE.md agents skills commands rules"),
    signIn: [".claude/.credentials.json"],
    state: [".claude"],
  },
  opencode: {
    variables: words("OPENCODE_* ANTHROPIC_API_KEY OPENAI_API_KEY GEMINI_API_KEY OPENROUTER_API_KEY"),
    hosts: [...ANTHROPIC, ...OPENAI, ...GOOGLE, ...words("opencode.ai *.opencode.ai models.dev openrouter.ai")],
    settings: within(".config/opencode", "opencode.json opencode.jsonc AGENTS.md agents commands skills"),
    signIn: [".local/share/opencode/auth.json"],
    state: [".local/share/opencode"],
  },
  codex: {
    variables: words("OPENAI_* CODEX_API_KEY CODEX_CONFIG MODEL_PROVIDER"),
    hosts: OPENAI,
    settings: within(".codex", "config.toml AGENTS.md rules"),
    signIn: [".codex/auth.json"],
    state: [".codex"],
  },
  gemini: {
    variables: words("GEMINI_API_KEY GEMINI_MODEL GOOGLE_API_KEY GOOGLE_GEMINI_BASE_URL GOOGLE_GENAI_* GOOGLE_CLOUD_*"),
    hosts: GOOGLE,
    settings: within(".gemini", "settings.json .env GEMINI.md policies google_accounts.json"),
    signIn: [".gemini/oauth_creds.json"],
    state: [".gemini"],
  },
};
