// Several test suites as one shell command, and back again.
import { shellWord } from "./ecosystems/ecosystem.js";
import { withoutReportFlags } from "./reporting/without-report.js";

/** A shell command that runs in a folder of the project, `.` being its root. */
export interface Step {
  folder: string;
  command: string;
}

/** Commands by the folder that they run in, as `swarm.yaml` has them. */
export type ByFolder = Record<string, string | string[]>;

const HEADER = "# Each suite runs, whatever the others do.";

/** A suite that fails with no failed test in its report is reported as one, so that a known failure cannot hide it. */
const RUN_SUITE = `reports=\${BMAD_JUNIT:-$(mktemp -d)}; mkdir -p "$reports"; count=0; status=0
suite() {
  folder=$1 command=$2 name=$3; shift 3
  count=$((count + 1)); report="$reports/$count.xml"
  (cd "./$folder" && export BMAD_JUNIT="$report" && eval "$command") && return
  status=$?
  [ -z "$reporting" ] && return
  grep -rqsE '<(failure|error)[ >/]|"status": ?"failed"' "$report" && return
  [ -s "$report" ] && title="exits with 0" || title="runs its tests"
  printf '<testsuite><testcase classname="%s" name="%s"><failure/></testcase></testsuite>' "$name" "$title" >"$reports/$count-failed.xml"
}`;

const RUN_ON_OWN_FILES = `own() {
  folder=$1 command=$2 name=$3; shift 3
  for file; do shift; [ "$(owner "$file")" != "$folder" ] || set -- "$@" "\${file#"$folder"/}"; done
  [ $# -eq 0 ] || suite "$folder" "$command" "$name" "$@"
}`;

const QUOTED = String.raw`'((?:[^']|'\\'')*)'`;
const CALL = new RegExp(`^(?:suite|own) ${QUOTED} ${QUOTED} '`, "gm");

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const unquote = (text = ""): string => text.replaceAll("'\\''", "'");

export function inFolder({ folder, command }: Step): string {
  return folder === "." ? command : `(cd ${shellWord(folder)} && ${command})`;
}

/** The steps in turn, until one fails. */
export function chain(steps: readonly Step[]): string | undefined {
  return steps.map(inFolder).join(" && ") || undefined;
}

/** A part's set-up, and the file without which it cannot run. */
export interface SetupStep extends Step {
  needs: string;
}

/** `setup`, and then each step whose file is there, so that it also serves a commit from before that part was added. */
export function withSetupSteps(setup: string | undefined, steps: readonly SetupStep[]): string {
  const added = steps.map((step) => `if [ -f ${shellWord(step.needs)} ]; then ${inFolder(step)}; fi`);
  // A set-up of the user's own may change folder, or end with a comment.
  const own = setup === undefined ? [] : [/[#\n;|]|(^|[^(])cd /.test(setup) ? `(${setup}\n)` : setup];
  return [...own, ...added].join(" && ");
}

/** Whether a set-up command seems to see to the folder. */
export function setsUp(setup: string | undefined, folder: string): boolean {
  if (setup === undefined) return false;
  if (folder !== ".") return setup.includes(folder);
  return /\w/.test(setup.replace(/\(cd [^)]*\)|if \[ -f [^\]]*\]; then|; fi/g, ""));
}

/** Runs every suite, each with a report of its own in the folder `$BMAD_JUNIT`. */
export function testScript(suites: readonly Step[]): string {
  return script(suites, [], (words) => `suite ${words}`);
}

/** Gives each suite those of the files in `"$@"` that lie in its folder, as paths from there. */
export function testFilesScript(suites: readonly Step[]): string {
  const folders = [...new Set(suites.map(({ folder }) => folder))].sort((a, b) => b.length - a.length);
  const cases = folders.map((folder) => `${quote(folder)}/*) printf %s ${quote(folder)} ;;`);
  const owner = `owner() { case $1 in ${cases.join(" ")} *) printf . ;; esac; }`;
  return script(suites, [owner, RUN_ON_OWN_FILES], (words) => `own ${words} "$@"`);
}

function script(suites: readonly Step[], functions: string[], call: (words: string) => string): string {
  const reporting = suites.some(({ command }) => command.includes("BMAD_JUNIT"));
  const calls = suites.map((suite) => {
    const name = nameOf(suite).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
    return call([suite.folder, suite.command, name].map(quote).join(" "));
  });
  return [HEADER, `reporting=${reporting ? "yes" : ""}`, RUN_SUITE, ...functions, ...calls, "exit $status"].join("\n");
}

/** What a person calls the suite. */
export function nameOf({ folder, command }: Step): string {
  return `${folder === "." ? "" : `${folder}: `}${withoutReportFlags(command)}`;
}

/** The suites of a script that was made here. `undefined` for any other command. */
export function suitesOf(command: string): Step[] | undefined {
  if (!command.startsWith(HEADER)) return undefined;
  return [...command.matchAll(CALL)].map(([, folder, text]) => ({ folder: unquote(folder), command: unquote(text) }));
}

/** A test command without what was added to it for the report, to show to a person or an agent. */
export function withoutReport(command: string): string {
  const suites = suitesOf(command)?.map((suite) => ({ ...suite, command: withoutReportFlags(suite.command) }));
  return (suites && chain(suites)) ?? withoutReportFlags(command);
}

export function stepsFrom(commands: ByFolder): Step[] {
  return Object.entries(commands).flatMap(([key, each]) => {
    const folder = key.replace(/^\.\/+(?=.)|\/+$/g, "") || ".";
    return [each].flat().map((command) => ({ folder, command }));
  });
}

/** A test command as `swarm.yaml` has it. */
export function byFolder(command: string): string | ByFolder {
  const suites = suitesOf(command);
  if (!suites) return command;
  return Object.fromEntries(
    suites.map(({ folder }) => {
      const [first = "", ...more] = suites.filter((each) => each.folder === folder).map((each) => each.command);
      return [folder, more.length > 0 ? [first, ...more] : first];
    }),
  );
}
