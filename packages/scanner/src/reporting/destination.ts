/** Test commands that leave a report at `$BMAD_JUNIT`. They also work where that is not set. */
export interface Reporting {
  test: string;
  testFiles?: string;
  /** A flag for `testFiles`, with which it leaves alone the files of another runner in its folder. */
  skipOthers?: string;
}

export const REPORT = "${BMAD_JUNIT:-/dev/null}";

export const PYTEST_FLAGS = `--continue-on-collection-errors --junitxml="${REPORT}"`;

const MAKE_FOLDER = 'mkdir -p "${BMAD_JUNIT:=$(mktemp -d)}"';

/** Runs the commands in turn, and gives each a file of its own in the folder. */
export function inTurn(commands: string[]): string {
  const each = commands.map((command, index) =>
    command.includes("BMAD_JUNIT") ? `(BMAD_JUNIT="$BMAD_JUNIT/${index + 1}.xml" && ${command})` : command,
  );
  return [MAKE_FOLDER, ...each].join(" && ");
}

/** For a tool that chooses where its reports go: moves the files that match `pattern`, whatever its exit code. */
export function collecting(command: string, pattern: string): string {
  const move = `sh -c 'mv "$1" "$(mktemp -d "$0/XXXXXX")"' "$BMAD_JUNIT" {}`;
  return `${command}; code=$?; ${MAKE_FOLDER}; find . -name node_modules -prune -o -path '${pattern}' -exec ${move} ';'; exit $code`;
}
