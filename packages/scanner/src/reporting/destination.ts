import { shellWord } from "../ecosystems/ecosystem.js";

/** Test commands that leave a report at `$BMAD_JUNIT`. They also work where that is not set. */
export interface Reporting {
  test: string;
  testFiles?: string;
}

export const REPORT = "${BMAD_JUNIT:-/dev/null}";

/** Where each member of a workspace writes, in its own folder. */
export const MEMBER_REPORT = "bmad-junit.xml";

const MAKE_FOLDER = 'mkdir -p "${BMAD_JUNIT:=$(mktemp -d)}"';

/** Runs the steps in turn, and gives each a file of its own in the folder. */
export function inTurn(steps: { command: string; folder?: string }[]): string {
  const each = steps.map(({ command, folder }, index) => {
    if (!command.includes("BMAD_JUNIT") && !folder) return command;
    const enter = folder ? `cd ${shellWord(folder)} && ` : "";
    return `(${enter}BMAD_JUNIT="$BMAD_JUNIT/${index + 1}.xml" && ${command.includes(";") ? `(${command})` : command})`;
  });
  return [MAKE_FOLDER, ...each].join(" && ");
}

/** For a tool that chooses where its reports go: moves the files that match `pattern`, whatever its exit code. */
export function collecting(command: string, pattern: string): string {
  const move = `sh -c 'mv "$1" "$(mktemp -d "$0/XXXXXX")"' "$BMAD_JUNIT" {}`;
  return `${command}; code=$?; ${MAKE_FOLDER}; find . -name node_modules -prune -o -path '${pattern}' -exec ${move} ';'; exit $code`;
}
