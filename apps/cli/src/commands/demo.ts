import { mkdir, mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { addProject, prepareDemo, run } from "@bmad/sdk";
import { attend } from "../attend.js";
import { type Command, type CommandOutput, type Context, EXIT } from "../command.js";
import { colors } from "../render/colors.js";
import { shellWord } from "../render/shell-word.js";
import { SANDBOX_FLAG } from "../shared-flags.js";

/** The build puts it beside the bundle. */
const EXAMPLE = fileURLToPath(new URL("example", import.meta.url));

/** Slow enough for a person to see the stories overlap. */
const WATCHABLE_PACE_MS = 400;

/** Slow enough to open a browser and look around while the run goes on. */
const BROWSABLE_PACE_MS = 2000;

type Runtime = "claude" | "opencode" | undefined;

export const command: Command = {
  summary: "Watch a small example project being built, with a recorded agent",
  flags: {
    runtime: { value: "name", description: "claude or opencode: use your own agent, at your own cost" },
    pace: { value: "ms", description: "How long the recorded agent pauses at each step" },
    serve: { description: "Watch it in the cockpit" },
    port: { value: "port", description: "With --serve. The default is any free port" },
    "no-open": { description: "With --serve: print the link, and open no browser" },
    ...SANDBOX_FLAG,
  },
  example: "demo --runtime claude",
  async run(context) {
    const runtime = context.flags.choice("runtime", ["claude", "opencode"]);
    const show = context.flags.has("serve") ? inCockpit : inTerminal;
    return show(context, await realpath(await mkdtemp(join(tmpdir(), "bmad-swarm-demo-"))), runtime);
  },
};

async function inCockpit(context: Context, home: string, runtime: Runtime): Promise<CommandOutput> {
  const { showCockpit, startCockpit } = await import("../cockpit.js");
  const project = "fairshare";
  const folder = join(home, project);
  // A home of its own keeps the example out of the user's list of projects.
  const host = { ...context.host, cwd: folder, home };
  await mkdir(folder);
  await prepareDemo(host, { example: EXAMPLE, runtime, paceMs: context.flags.number("pace") ?? BROWSABLE_PACE_MS });
  await addProject(host, { repoPath: folder, name: project });
  process.stderr.write(`${introduction(folder, runtime)}\n\n`);

  const server = await startCockpit(host, context.flags.number("port") ?? 0);
  const { id } = await server.startRun(project).catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  const output = showCockpit(context, server, `/p/${project}/runs/${id}`);
  return { ...output, data: { ...output.data, id, folder, recorded: !runtime } };
}

async function inTerminal(context: Context, folder: string, runtime: Runtime): Promise<CommandOutput> {
  const paceMs = context.flags.number("pace") ?? (context.interactive ? WATCHABLE_PACE_MS : 0);
  // A home with no .bmad in it, so that personal settings cannot send a recorded run to a paid agent.
  const host = { ...context.host, cwd: folder, ...(!runtime && { home: join(folder, ".git") }) };

  await prepareDemo(host, { example: EXAMPLE, runtime, paceMs });
  process.stderr.write(`${introduction(folder, runtime)}\n\n`);
  const output = await attend(context, (controls) => run(host, { merge: true }, controls));
  return {
    ...output,
    data: { ...output.data, folder, recorded: !runtime },
    text: () => `${output.text()}\n\n${farewell(folder, runtime, output.exitCode === EXIT.done)}`,
  };
}

function introduction(folder: string, runtime: string | undefined): string {
  return [
    `${colors.bold("Building Fairshare")}, a small tool that splits a trip's costs, from its plan of five stories.`,
    runtime
      ? `The agent is your own ${runtime}, so this takes minutes and is charged to your account.`
      : "The agent is recorded: no model is called and nothing is spent. Git, the tests, the gates and the merges are real.",
    `Folder: ${folder}`,
  ].join("\n");
}

function farewell(folder: string, runtime: string | undefined, isBuilt: boolean): string {
  const suggestions = [
    `cd ${shellWord(folder)}`,
    ...(isBuilt ? ["node src/cli.js trip.txt", "git log --stat"] : []),
    "bmad-swarm logs 1.2",
    "bmad-swarm trace",
    "bmad-swarm report",
  ];
  return [
    colors.bold("The project is yours to look at, and to delete"),
    ...suggestions.map((command) => `  ${command}`),
    ...(runtime ? [] : ["", "The agent was recorded. To watch a real one: bmad-swarm demo --runtime claude"]),
  ].join("\n");
}
