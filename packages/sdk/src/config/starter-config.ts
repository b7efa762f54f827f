import { runtimeNames } from "@bmad/runtimes";
import { type App, byFolder } from "@bmad/scanner";
import { stringify } from "yaml";
import type { SwarmConfig } from "./schema.js";

export interface StarterSettings extends Partial<Pick<SwarmConfig, "project" | "targets">> {
  stack?: Partial<SwarmConfig["stack"]>;
  autonomy?: SwarmConfig["methodology"]["autonomy"];
  codeDir?: string;
  developerRules?: string[];
  setup?: string;
  test?: string;
  testFiles?: string;
  checks?: Record<string, string>;
  services?: Record<string, string>;
  prepare?: string;
  app?: App | undefined;
}

type Value = string | string[] | undefined;

/** YAML on one line, whatever the text holds. */
function inline(value: string | string[]): string {
  const breaks = [value].flat().some((text) => /[\p{Cc}\u2028\u2029]/u.test(text));
  return breaks
    ? JSON.stringify(value)
    : stringify(value, { lineWidth: 0, collectionStyle: "flow", flowCollectionPadding: false }).trimEnd();
}

/** A key with no value is shown as a comment, with an example. */
function line(key: string, value: Value, example: string, comment?: string): string {
  const entry = value?.length ? `${key}: ${inline(value)}` : `# ${key}: ${example}`;
  return `  ${entry}${comment ? ` # ${comment}` : ""}`;
}

/** A section with nothing set is commented out whole, so that one written below it is not a duplicate. */
function section(name: string, lines: string[]): string {
  const idle = lines.every((each) => each.trimStart().startsWith("#"));
  return (idle ? [`# ${name}:`, ...lines.map((each) => `#${each.replace("#", "")}`)] : [`${name}:`, ...lines]).join(
    "\n",
  );
}

/** A project with several suites has a line for each, under its folder. */
function suiteLines(key: string, command: string | undefined, example: string, comment?: string): string[] {
  const suites = command && byFolder(command);
  if (typeof suites !== "object") return [line(key, suites, example, comment)];
  const lines = Object.entries(suites).flatMap(([folder, each]) =>
    typeof each === "string"
      ? `    ${inline(folder)}: ${inline(each)}`
      : [`    ${inline(folder)}:`, ...each.map((one) => `      - ${inline(one)}`)],
  );
  return [`  ${key}: # ${comment ?? "by folder; each suite runs, whatever the others do"}`, ...lines];
}

function checkLines(checks: Record<string, string> = {}): string[] {
  const comment = "must pass too, unless one fails without the story";
  const lines = Object.entries(checks).map(([name, command]) => `    ${name}: ${inline(command)}`);
  return lines.length > 0
    ? [`  checks: # ${comment}`, ...lines]
    : [line("checks", undefined, "{ lint: npm run lint }", comment)];
}

function servicesLine(services: Record<string, string> = {}): string {
  const comment = "each job gets its own, empty";
  const entries = Object.entries(services).map(([name, preset]) => `${name}: ${preset}`);
  return entries.length > 0
    ? `  services: { ${entries.join(", ")} } # ${comment}`
    : line("services", undefined, "{ db: postgres }", comment);
}

function appLines(app: App | undefined): string[] {
  const comment = "started after each story, for QA's scenarios and by `bmad-swarm preview`";
  if (!app) return [line("app", undefined, "{ start: npm run dev -- --port $BMAD_PORT, paths: [/] }", comment)];
  const server = ({ start, port }: Pick<App, "start" | "port">, indent: string): string[] => [
    `${indent}start: ${inline(start)}`,
    ...(port ? [`${indent}port: ${port}`] : []),
  ];
  const second = app.api ? ["    api:", ...server(app.api, "      ")] : [];
  return [`  app: # ${comment}`, ...server(app, "    "), `    paths: ${inline(app.paths)}`, ...second];
}

function developerLines(rules: string[] = []): string[] {
  return rules.length > 0
    ? ["  developer:", "    extra_rules:", ...rules.map((rule) => `      - ${inline(rule)}`)]
    : [];
}

/** The `swarm.yaml` that `init` writes: what is known, and the most useful of the other keys as comments. */
export function starterConfig(settings: StarterSettings): string {
  const { project = {}, stack = {}, autonomy = "guided", targets = ["claude"] } = settings;
  return `# Settings for bmad-swarm. Every key is optional. After a change, run: bmad-swarm update
# \`bmad-swarm config --explain\` lists every value and where it comes from.
version: 1

${section("project", [
  line("name", project.name, "My project"),
  line("description", project.description, "What it does, in a sentence"),
  line("type", project.type, "other", "web-app, api, cli, library, mobile, monorepo or other"),
])}

# Told to every agent.
${section("stack", [
  line("language", stack.language, "TypeScript"),
  line("framework", stack.framework, "Express"),
  line("database", stack.database, "PostgreSQL"),
  line("testing", stack.testing, "Vitest"),
  line("additional", stack.additional, "[Docker]"),
])}

methodology:
  autonomy: ${autonomy} # how often a run waits for you: auto, guided or collaborative
  # phases:
  #   exploration: { enabled: true } # likewise definition, design and delivery
  #   implementation: { parallel_devs: 2 }
  quality:
    require_proof: true # send a story back unless its tests fail without its code
    # require_tests: true
    # require_review: true
    # require_human_approval: [prd, architecture]

# How stories are built. A story is done only when the test command exits with 0.
# Proof reads a result for each test from the report that it writes to $BMAD_JUNIT.
${section("run", [
  line("setup", settings.setup, "npm ci", "readies a fresh checkout"),
  ...suiteLines("test", settings.test, "npm test"),
  ...suiteLines(
    "test_files",
    settings.testFiles,
    'pytest --junitxml="$BMAD_JUNIT" "$@"',
    "only the test files that it is given",
  ),
  ...checkLines(settings.checks),
  servicesLine(settings.services),
  line("prepare", settings.prepare, "npm run migrate", "once the services are up"),
  ...appLines(settings.app),
  line("runtime", undefined, "claude", `one of ${runtimeNames.join(", ")}`),
  line("copy", undefined, "[.env]", "ignored files that each worktree needs"),
  line("notify", undefined, "./tell-me.sh", "told of a decision, a pause and the end"),
  line("max_attempts", undefined, "3"),
  line("task_timeout", undefined, "30m"),
  line("budget_usd", undefined, "20"),
])}

# Change an agent, or name one from \`bmad-swarm list agents\` to add it to the team.
${section("agents", [
  ...developerLines(settings.developerRules),
  "  # reviewer:",
  "  #   model: opus",
  "  #   extra_context: We handle card payments.",
  "  #   extra_rules: [Refuse any change that logs personal data.]",
  "  # researcher:",
  "  #   enabled: false",
])}

# The tools that files are generated for: claude, opencode, or both.
${targets.join() === "claude" ? "# " : ""}targets: ${inline(targets)}

# Agents that your team keeps in git. swarm.lock pins each to a commit.
${section("sources", [line("remotes", undefined, '["git+https://example.com/team/agents.git#main"]')])}

${section("output", [line("artifacts_dir", undefined, "./artifacts"), line("code_dir", settings.codeDir, "./src")])}
`;
}
