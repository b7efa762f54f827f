import { presetNames, runtimeNames } from "@bmad/runtimes";
import { type Step, stepsFrom, testFilesScript, testScript } from "@bmad/scanner";
import ms, { type StringValue } from "ms";
import * as z from "zod";
import { idleKeys } from "./bmad-swarm.js";

const DURATION = /^\d+(\.\d+)? ?(ms|s|m|h)$/i;
const MAX_DURATION_MS = ms("168h");

/** `30m` as milliseconds. */
export function durationMs(duration: string): number {
  return DURATION.test(duration) ? ms(duration as StringValue) : Number.NaN;
}

const text = (description: string) => z.string().optional().describe(description);
const on = (description: string) => z.boolean().default(true).describe(description);
const phase = (name: string) => z.strictObject({ enabled: on(`Whether runs include the ${name} phase.`) });
const pathOf = (what: string) => text(`The path of ${what}, where the one that we choose is wrong.`);
const runtime = z.enum(runtimeNames);
const program = z.array(z.string()).min(1);
const durationHint = "Expected a time with its unit, such as 90s, 30m or 2h, and at most 168h";

const duration = z
  .string(durationHint)
  .refine((value) => durationMs(value) > 0 && durationMs(value) <= MAX_DURATION_MS, durationHint);
const hostHint = "Expected a host, as in example.com, *.example.com, example.com:8443 or localhost:5432";
const host = z.string().regex(/^(?!(localhost|127\.0\.0\.1)$)[\w*.-]+(:[1-9]\d{0,4})?$/i, hostHint);
const variable = z.string().regex(/^[\w*]+$/, "Expected a variable's name, as in DATABASE_URL or AWS_*");
const paths = z.array(z.string().min(1));
const sandboxRules = z.strictObject({ read: paths, write: paths, env: z.array(variable), network: z.array(host) });

const serviceEnv = z.record(
  z.string().regex(/^\w+$/),
  z.union([z.string(), z.number(), z.boolean()]).transform(String),
);
const service = z.union(
  [
    z.enum(presetNames).transform((preset) => ({ preset })),
    z.strictObject({ preset: z.enum(presetNames), env: serviceEnv.optional() }),
    z.strictObject({
      start: z.string().trim().min(1),
      ready: z.string().optional(),
      env: serviceEnv.optional(),
      sandbox: z.boolean().optional(),
    }),
  ],
  `Expected ${presetNames.join(", ")}, or a map with a \`start\` command, and perhaps \`ready\` and \`env\``,
);

const project = z.strictObject({
  name: text("The project's name. The default is its folder's."),
  description: text("What the project does."),
  type: z
    .enum(["web-app", "api", "cli", "library", "mobile", "monorepo", "other"])
    .optional()
    .describe("The kind of project."),
});

const stack = z.strictObject({
  language: text("The main language."),
  framework: text("The main framework."),
  database: text("The database."),
  testing: text("The test framework."),
  additional: z.array(z.string()).default([]).describe("Other technologies that agents should know of."),
});

const methodology = z.strictObject({
  method: text(
    "`swarm`, `bmad`, or the path of your own method's YAML file. The default follows the project's layout.",
  ),
  autonomy: z.enum(["auto", "guided", "collaborative"]).default("guided").describe("How often a run waits for you."),
  phases: z
    .strictObject({
      ideation: idleKeys.phase,
      exploration: phase("exploration").prefault({}),
      definition: phase("definition").prefault({}),
      design: phase("design").prefault({}),
      implementation: phase("implementation")
        .extend({ parallel_devs: z.int().min(1).max(256).default(2).describe("How many agents work at once.") })
        .prefault({}),
      delivery: phase("delivery").prefault({}),
    })
    .prefault({}),
  ideation: idleKeys.ideation,
  quality: z
    .strictObject({
      require_tests: on("Whether a run refuses to start without a test command."),
      require_review: on("Whether a second agent must approve each story."),
      require_proof: on("Whether a story that is not proven or waived goes back. If false, it is only labelled."),
      require_human_approval: z
        .array(z.enum(["research", "brief", "prd", "ux", "architecture", "epics"]))
        .optional()
        .describe("What you approve. The default follows `autonomy`."),
    })
    .prefault({}),
});

const agent = z.strictObject({
  enabled: on("Whether the agent is on the team."),
  model: text("Any model name that the agent's runtime takes."),
  runtime: runtime.optional().describe("This agent's runtime, in place of `run.runtime`."),
  command: program.optional().describe("This agent's program, in place of `run.command`."),
  isolation: z
    .enum(["worktree", "none"])
    .optional()
    .describe("Whether Claude Code gives it a worktree. A run always does."),
  extra_context: text("Added to the agent's prompt."),
  extra_rules: z.array(z.string()).default([]).describe("Added to the agent's rules."),
});

const sources = z.strictObject({
  mode: z.enum(["auto", "local", "user", "strict"]).default("auto").describe("Which sources are searched."),
  remotes: z
    .array(
      z.string().regex(/^git\+(https?|ssh|file):\/\//, "Expected git+https://, git+ssh:// or git+file:// at the start"),
    )
    .default([])
    .describe("Git sources, highest first, as `git+<url>#<branch, tag or commit>`."),
  personal: z.boolean().default(false).describe("Whether what is in `~/.bmad/` may enter generated files."),
});

// YAML reads the commands `true` and `false` as booleans.
const shell = z.union([z.string(), z.boolean()]).transform(String);
const byFolder = z
  .record(z.string(), z.union([shell, z.array(shell).min(1)]))
  .refine((folders) => Object.keys(folders).length > 0, "Expected at least one folder");

/** One shell command, which `script` makes of several. */
const suites = (script: (steps: Step[]) => string) =>
  z
    .union([shell, byFolder], "Expected a shell command, or one for each folder")
    .transform((given) => (typeof given === "string" ? given : script(stepsFrom(given))))
    .optional();

const port = z.int().min(1).max(65_535).optional();

const app = z.strictObject({
  start: z
    .string()
    .trim()
    .min(1)
    .describe("A shell command. The app listens on `$BMAD_PORT`, which is also in `PORT`."),
  paths: z
    .array(z.string().regex(/^\/(?!\/)\S*$/, "Expected a path, as in / or /rooms"))
    .min(1)
    .default(["/"])
    .describe("What must still answer after each story."),
  port: port.describe("Only if the app works on no other."),
  api: z
    .strictObject({ start: z.string().trim().min(1), port })
    .optional()
    .describe("A second server, started first. It listens on `port`, or else on `$BMAD_API_PORT`."),
});

const run = z.strictObject({
  runtime: runtime.optional().describe("The coding agent. The default is the first that is installed."),
  command: program.optional().describe("The program and its arguments, for the `acp` and `command` runtimes."),
  setup: text("A shell command that prepares a checkout. It runs again when a file that it reads changes."),
  copy: z.array(z.string()).default([]).describe("Ignored files and folders that each worktree needs."),
  test: suites(testScript).describe("A shell command, or one or more for each folder. Exit code 0 passes."),
  test_files: suites(testFilesScript).describe(
    'The same, to run only the test files in `"$@"`, which makes proof quicker.',
  ),
  parallel_tests: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe("How many test commands run at once. The default is `parallel_devs`."),
  checks: z
    .record(z.string(), shell)
    .optional()
    .describe("Shell commands by name, such as `lint`, that must pass wherever the tests must."),
  generate: z
    .record(
      z
        .string()
        .regex(/^(?!\/|\.\/?$)(?!(.*\/)?\.\.(\/|$))[^*]+$/, "Expected a file or folder in the project, with no *"),
      z.string().trim().min(1),
    )
    .optional()
    .describe("By committed file or folder, the shell command that writes it again after a merge."),
  app: z
    .union([z.literal(false), app])
    .optional()
    .describe(
      "How the app starts: `start`, `paths`, `port` and `api`. The default is detected. `false` if there is none.",
    ),
  allow_files: z
    .array(z.string().min(1))
    .optional()
    .describe("Files and folders that may hold a key, or be over 5 MB."),
  max_attempts: z.int().min(1).max(100).default(3).describe("How many tries a task gets."),
  task_timeout: duration.default("30m").describe("How long one agent, set-up or test command may take."),
  budget_usd: z.number().nonnegative().optional().describe("No new work starts once a run has cost this much."),
  budget_tokens: z.int().positive().optional().describe("The same, in tokens in and out."),
  budget_time: duration.optional().describe("How long each `run` or `resume` may keep agents at work."),
  max_wait: duration.default("8h").describe("How long a run waits out a provider's limit or outage."),
  fallback: z
    .array(
      z
        .strictObject({
          runtime: z.enum(runtimeNames).optional(),
          model: z.string().min(1).optional(),
          command: z.array(z.string()).min(1).optional(),
        })
        .refine(({ runtime, model }) => runtime !== undefined || model !== undefined, "Name a runtime or a model"),
    )
    .optional()
    .describe("The agents to go on with, in turn, while the one before is at a limit or an outage."),
  notify: text("A shell command that is told, on stdin, of a decision, a pause and the end."),
  sandbox: z
    .union([z.boolean(), sandboxRules.partial()])
    .default(true)
    .describe("`false`, or lists `read`, `write`, `env` and `network` that add to what it allows."),
  services: z
    .record(z.string(), service)
    .optional()
    .describe(
      "By name, the [servers](services.md) that each job gets: a preset, such as `postgres`, or a `start` command.",
    ),
  prepare: text("A shell command that is run once a job's services are up, such as its migrations."),
  env: z
    .record(
      z.string().regex(/^[A-Za-z_]\w*$/, "Expected the name of a variable"),
      z.union([z.string(), z.boolean().transform(String)]),
    )
    .optional()
    .describe("Variables for each job. The default is what the workflows give the tests."),
  workers: z
    .strictObject({
      temporal: text("The Temporal server, as `host:port`. The default comes from Temporal's own settings."),
      repository: z.string().trim().min(1).describe("A git repository that this machine and every worker can push to."),
    })
    .optional()
    .describe("Has other machines carry out a run's jobs."),
  permissions: z
    .array(z.string().regex(/^(read|edit|web|shell|shell:.+)$/, "Expected read, edit, web, shell or shell:<command>"))
    .optional()
    .describe("What unattended agents may do, in place of the default list."),
});

const flag = (description: string) => z.boolean().optional().describe(description);

const git = z.strictObject({
  message: z
    .string("Expected a text in quotes")
    .regex(
      /^(?=.*\S)(?:[^{\r\n]|\{(?:type|title|title_lower|story)\})+$/,
      "Expected one line, whose only fields are {type}, {title}, {title_lower} and {story}",
    )
    .optional()
    .describe("The pattern of each commit's subject, such as `{type}: {title} ({story})`."),
  sign: flag("Whether commits are signed. The default follows git's `commit.gpgsign`."),
  sign_off: flag("Whether commits get `Signed-off-by`."),
  commit_msg_hook: flag("Whether the repository's `commit-msg` hook judges each message."),
});

const forge = z.strictObject({
  kind: z.enum(["github", "gitea"]).optional().describe("`gitea` serves for Forgejo too."),
  api: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The root of its API."),
  repository: z
    .string()
    .regex(/^[\w.-]+\/[\w.-]+$/, "Expected owner/name")
    .optional()
    .describe("`owner/name`. All three default to what the remote shows."),
  trusted: z
    .array(z.string().trim().min(1))
    .optional()
    .describe("Whose comments count beside those of people who can write, such as `coderabbitai[bot]`."),
  max_rounds: z
    .int()
    .positive()
    .optional()
    .describe("How many rounds in a row `revise --watch` pays for that no person asked for. The default is 5."),
});

/** `swarm.yaml`. Every key is optional. */
export const swarmConfigSchema = z.strictObject({
  version: z
    .literal(1, "This release reads version 1 only: upgrade bmad-swarm")
    .optional()
    .describe("The file's format."),
  project: project.prefault({}),
  stack: stack.prefault({}),
  methodology: methodology.prefault({}),
  agents: z.record(z.string(), agent).default({}).describe("Changes to agents, by name."),
  defaults: z.strictObject({ model: text("The model of each agent that has none of its own.") }).optional(),
  targets: z
    .array(z.enum(["claude", "opencode"]))
    .default(["claude"])
    .describe("The tools that files are generated for."),
  output: z
    .strictObject({
      artifacts_dir: z.string().default("./artifacts").describe("Where plans, stories and reviews are written."),
      code_dir: z.string().default("./src").describe("Where the code is."),
    })
    .prefault({}),
  artifacts: z
    .strictObject({
      brief: pathOf("the product brief"),
      research: pathOf("the research"),
      prd: pathOf("the PRD"),
      ux: pathOf("the UX design"),
      architecture: pathOf("the architecture"),
      epics: pathOf("the epics"),
      spec: pathOf("the spec"),
      context: pathOf("the project context"),
      sprint_status: pathOf("the sprint file"),
      stories: pathOf("the folder of story files"),
      initiative: text("The BMAD 7 initiative to work on, by its name or path. The default is BMAD's active one."),
    })
    .prefault({}),
  checks: z
    .record(z.string(), z.enum(["error", "warning", "info", "off"]))
    .default({})
    .describe("The severity of findings, by code."),
  sources: sources.prefault({}),
  run: run.prefault({}),
  git: git.optional(),
  forge: forge.optional(),
  team: idleKeys.team,
  plugins: idleKeys.plugins,
  workspaces: idleKeys.workspaces,
});

export type SwarmConfig = z.output<typeof swarmConfigSchema>;
