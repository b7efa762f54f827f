import type { CommandGroup, Flag } from "../command.js";
import { STREAM_FLAG } from "../flags.js";

const SCOPE_FLAGS: Record<string, Flag> = {
  entry: { value: "entry", description: "idea, requirements, feature, bug, explore or refactor, in place of a rating" },
  epic: { value: "number", repeatable: true, description: "Only the stories of this epic" },
  story: { value: "id", repeatable: true, description: "Only this story" },
  stale: { description: "Only the finished stories whose requirements or criteria have changed" },
  "in-order": { description: "Keep stories that declare no dependencies in their written order" },
  ...STREAM_FLAG,
};

const SESSION_FLAGS: Record<string, Flag> = {
  merge: { description: "Merge into your branch if all goes well" },
  pr: { description: "Push the branch, and open its pull request or update it" },
  budget: { value: "usd", description: "Start no new work once the run has cost this much" },
  runtime: {
    value: "name",
    description: "claude, opencode, codex, gemini, acp or command, in place of the configured one",
  },
};

const RUN_FLAG: Record<string, Flag> = {
  run: { value: "id", description: "This run, and not the latest" },
  ...STREAM_FLAG,
};

export const RUNS: CommandGroup = {
  title: "Build it",
  commands: [
    {
      name: "plan",
      args: ["[request]"],
      summary: "Show the tasks that a run would carry out, and in what order",
      flags: { ...SCOPE_FLAGS, mermaid: { description: "Print a Mermaid flowchart" } },
      example: "plan --mermaid",
      load: async () => (await import("../commands/plan.js")).planCommand,
    },
    {
      name: "run",
      args: ["[request]"],
      summary: "Build, test, review and merge the unfinished stories, or a new request",
      flags: {
        ...SCOPE_FLAGS,
        built: { description: "The story's code exists: test and review it as it is" },
        ...SESSION_FLAGS,
      },
      example: 'run "add password reset" --merge',
      load: async () => (await import("../commands/run.js")).runCommand,
    },
    {
      name: "resume",
      args: ["[id]"],
      summary: "Go on with a run that stopped",
      flags: { retry: { description: "Give failed tasks a fresh set of attempts" }, ...SESSION_FLAGS, ...STREAM_FLAG },
      example: "resume --retry --budget 40",
      load: async () => (await import("../commands/run.js")).resumeCommand,
    },
    {
      name: "decide",
      args: ["[decision]"],
      summary: "Answer what a run waits for, or list it",
      flags: {
        approve: { description: "Approve, or tell the agent to go on" },
        choose: { value: "option", description: "Answer a question, with an option's number or any text" },
        feedback: { value: "text", description: "Send the work back with this" },
        ...RUN_FLAG,
      },
      example: 'decide approve-prd --feedback "Leave out social login"',
      load: async () => (await import("../commands/decide.js")).decideCommand,
    },
    {
      name: "cancel",
      args: ["[id]"],
      summary: "Stop a run and its agents, and keep the work",
      flags: STREAM_FLAG,
      example: "cancel",
      load: async () => (await import("../commands/run.js")).cancelCommand,
    },
    {
      name: "discard",
      args: ["[id]"],
      summary: "Give up the work that waits on a run's branch, or clear it away after its merge",
      flags: STREAM_FLAG,
      example: "discard",
      load: async () => (await import("../commands/run.js")).discardCommand,
    },
    {
      name: "runs",
      summary: "List the runs, newest first",
      flags: STREAM_FLAG,
      example: "runs --json",
      load: async () => (await import("../commands/history.js")).runsCommand,
    },
    {
      name: "logs",
      args: ["[task]"],
      summary: "Show what agents said and did, and what the tests printed",
      flags: { briefs: { description: "Show each agent's brief too" }, ...RUN_FLAG },
      example: "logs 1.2",
      load: async () => (await import("../commands/history.js")).logsCommand,
    },
    {
      name: "report",
      args: ["[id]"],
      summary: "Print a Markdown report of a run, for a pull request",
      flags: STREAM_FLAG,
      example: "report > pull-request.md",
      load: async () => (await import("../commands/history.js")).reportCommand,
    },
    {
      name: "brief",
      args: ["<task>", "[request]"],
      summary: "Print what a task's agent is told",
      flags: STREAM_FLAG,
      example: "brief story-1.2",
      load: async () => (await import("../commands/plan.js")).briefCommand,
    },
    {
      name: "prove",
      summary: "Check that the change in this checkout has a test that needs it",
      flags: {
        since: { value: "ref", description: "Measure the change from here" },
        format: { value: "format", description: "text, or github for annotations" },
      },
      example: "prove --since origin/main",
      load: async () => (await import("../commands/prove.js")).proveCommand,
    },
    {
      name: "complete",
      args: ["<task>"],
      summary: "End a task that was done in this checkout, if it passes the gates",
      flags: {
        review: { value: "file", description: "The reviewer's verdict, as JSON" },
        notes: { value: "text", description: "What later stories should know" },
        base: { value: "ref", description: "Measure the change from here, and not from the plan's last commit" },
        "dry-run": { description: "Check, and write nothing" },
        ...STREAM_FLAG,
      },
      example: "complete story-1.2 --review /tmp/verdict.json",
      load: async () => (await import("../commands/complete.js")).completeCommand,
    },
  ],
};
