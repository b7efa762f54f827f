// What every process of a sandbox has. Relative paths start at the home folder, and `*` in a name stands for any text.
import { within, words } from "../words.js";
import { matches } from "./rules.js";

export const SYSTEM: string[] = words(`/usr /bin /sbin /lib /lib32 /lib64 /etc /sys /nix/store /snap /home/linuxbrew
  /opt/google /opt/microsoft /opt/chromium.org /var/cache/fontconfig`);

/** Only root could read these anyway. */
export const SYSTEM_SECRETS: string[] = within("/etc", "shadow shadow- gshadow gshadow- ssh ssl/private");

/** Version managers, whose programs on PATH are only shims. */
export const TOOLCHAINS: string[] = words(`.nvm .volta .asdf .tool-versions .rustup .pyenv .rbenv .sdkman .fnm
  .local/share/fnm .local/share/mise .config/mise .local/share/uv/python .local/share/uv/tools .local/share/pipx
  .local/share/pypoetry .local/share/pnpm/global .local/share/pnpm/.tools Library/pnpm/global Library/pnpm/.tools`);

/** Each holds a folder for each browser that a test tool has downloaded. */
export const BROWSER_CACHES: string[] = [".cache", "Library/Caches"].flatMap((folder) =>
  within(folder, "ms-playwright puppeteer Cypress"),
);

/** Replaced by the sandbox's own, which a project's jobs share. */
export const CACHES: string[] =
  words(`.cache .npm .local/share/pnpm/store .yarn/berry .bun/install/cache .cargo/registry
  go/pkg/mod .m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .nuget/packages .pub-cache`);
export const MAC_CACHES: string[] = words("Library/Caches Library/pnpm/store");

/** They name files and folders, which become readable. */
export const PATH_VARIABLES: string[] = words(`NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE
  CURL_CA_BUNDLE PIP_CERT npm_config_cafile JAVA_HOME MAVEN_HOME GOROOT DOTNET_ROOT RUSTUP_HOME PYENV_ROOT VOLTA_HOME
  VIRTUAL_ENV CONDA_PREFIX ANDROID_HOME FLUTTER_ROOT SDKROOT DEVELOPER_DIR PLAYWRIGHT_BROWSERS_PATH CHROME_PATH CHROME_BIN`);

export const VARIABLES: string[] = [
  ...PATH_VARIABLES,
  ...words(`PATH USER LOGNAME SHELL TERM LANG LANGUAGE LC_* TZ CI NO_COLOR BMAD_* npm_config_registry NPM_CONFIG_REGISTRY
    COREPACK_NPM_REGISTRY YARN_NPM_REGISTRY_SERVER npm_config_offline npm_config_update_notifier npm_config_nodedir
    PIP_INDEX_URL PIP_EXTRA_INDEX_URL UV_DEFAULT_INDEX GOPROXY`),
];

/** Whether a process gets this variable without being given it. */
export function isShortListed(name: string): boolean {
  return VARIABLES.some((pattern) => matches(pattern, name));
}

export const HOSTS: string[] = [
  ...words(`registry.npmjs.org registry.yarnpkg.com repo.yarnpkg.com registry.npmmirror.com cdn.npmmirror.com
    jsr.io npm.jsr.io pypi.org files.pythonhosted.org
    index.crates.io static.crates.io proxy.golang.org sum.golang.org rubygems.org index.rubygems.org repo.maven.apache.org
    repo1.maven.org *.gradle.org api.nuget.org repo.packagist.org repo.hex.pm pub.dev`),
  // What common packages download as they are installed or built: compiled parts, engines, browsers and fonts.
  ...words(`nodejs.org github.com codeload.github.com release-assets.githubusercontent.com binaries.prisma.sh
    cdn.playwright.dev playwright.download.prss.microsoft.com *.cypress.io fonts.googleapis.com fonts.gstatic.com`),
];
