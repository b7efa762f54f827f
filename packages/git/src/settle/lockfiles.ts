const NPM = "npm install --package-lock-only --ignore-scripts --no-audit --no-fund";

/** Each keeps the versions that are already locked, and runs no install script where the tool can be told so. */
const COMMANDS = new Map([
  ["package-lock.json", NPM],
  ["npm-shrinkwrap.json", NPM],
  ["pnpm-lock.yaml", "pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts"],
  [
    "yarn.lock",
    'case "$(yarn --version)" in 1.*) yarn install --ignore-scripts --non-interactive ;; ' +
      "*) YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode=update-lockfile ;; esac",
  ],
  ["Cargo.lock", "cargo update --workspace"],
  ["go.sum", "go mod tidy"],
  ["uv.lock", "uv lock"],
  ["poetry.lock", 'case "$(poetry --version)" in *"version 1."*) poetry lock --no-update ;; *) poetry lock ;; esac'],
  ["Gemfile.lock", "bundle lock"],
  ["composer.lock", "composer update --minimal-changes --no-install --no-scripts --no-interaction"],
]);

/** The shell command that writes a lockfile again. Run it in the lockfile's folder, on our side's copy. */
export function lockfileCommand(path: string): string | undefined {
  return COMMANDS.get(path.slice(path.lastIndexOf("/") + 1));
}
