import { MEMBER_REPORT, REPORT } from "./destination.js";
import { RUNNERS, type Runner } from "./node-runners.js";
import { PYTEST_FLAGS } from "./reporting.js";

const WRAPPED = /^if command -v .*BMAD_JUNIT.* else (.*); fi$|^([^;]*); code=\$\?; mkdir [^;]*BMAD_JUNIT/;

/** A test command without what was added to it for the report, to show to a person or an agent. */
export function withoutReport(command: string): string {
  if (!command.includes("BMAD_JUNIT")) return command;
  const added = Object.values<Runner>(RUNNERS).flatMap(({ variables, flags }) =>
    [REPORT, MEMBER_REPORT].flatMap((file) => [variables?.(file), flags?.(file)]),
  );
  const [, otherwise, collected] = WRAPPED.exec(command) ?? [];
  const plain = [PYTEST_FLAGS, ...added].reduce<string>(
    (rest, part) => (part ? rest.replaceAll(part, "") : rest),
    otherwise ?? collected ?? command,
  );
  return plain.includes("BMAD_JUNIT") ? command : plain.trim().replace(/( --)+$/, "");
}
