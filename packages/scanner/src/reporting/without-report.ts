import { PYTEST_FLAGS, REPORT } from "./destination.js";
import { RUNNERS, type Runner } from "./node-runners.js";

const WRAPPED = /^if command -v .*BMAD_JUNIT.* else (.*); fi$|^([^;]*); code=\$\?; mkdir [^;]*BMAD_JUNIT/;

/** One suite's command, without what was added to it for the report. */
export function withoutReportFlags(command: string): string {
  if (!command.includes("BMAD_JUNIT")) return command;
  const added = Object.values<Runner>(RUNNERS).flatMap(({ variables, flags, exits, after }) => [
    ...[variables, flags, after].map((part) => part?.(REPORT)),
    exits,
  ]);
  const [, otherwise, collected] = WRAPPED.exec(command) ?? [];
  const plain = [PYTEST_FLAGS, ...added].reduce<string>(
    (rest, part) => (part ? rest.replaceAll(part, "") : rest),
    otherwise ?? collected ?? command,
  );
  return plain.includes("BMAD_JUNIT") ? command : plain.trim().replace(/( +--)+$/, "");
}
