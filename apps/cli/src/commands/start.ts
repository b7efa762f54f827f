import { mkdtemp, realpath, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { BmadError } from "@bmad/core";
import type { LeadSession } from "@bmad/hooks";
import { type Host, leadSession } from "@bmad/sdk";
import { execa } from "execa";
import { type Command, EXIT } from "../command.js";
import { shellWord } from "../render/shell-word.js";
import { SANDBOX_FLAG } from "../shared-flags.js";
import { untilStopped } from "../stop-signals.js";

export const command: Command = {
  args: ["[request]"],
  summary: "Open Claude Code with the orchestrator leading a team",
  flags: {
    model: { value: "name", description: "The lead's model" },
    continue: { description: "Go on with the latest conversation" },
    "dry-run": { description: "Print the command instead of starting it" },
    ...SANDBOX_FLAG,
  },
  example: 'start "Add an export to CSV"',
  async run({ host, args, flags, json }) {
    const session = await leadSession(host, {
      request: args[0],
      model: flags.text("model"),
      resume: flags.has("continue"),
    });
    const launch = { command: [session.program, ...session.args], env: session.env };
    if (flags.has("dry-run")) return { data: launch, text: () => asShellLine(session) };

    const exitCode = await withSelfOnPath(host, (PATH) => attach(session, { ...host.env, PATH }, json));
    return { data: { ...launch, exitCode }, text: () => "", exitCode: exitCode === 0 ? EXIT.done : EXIT.failed };
  },
};

/** The lead and the hooks call `bmad-swarm`, and must get this copy even if it was started through npx or by path. */
async function withSelfOnPath<T>(host: Host, work: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "bmad-swarm-bin-"));
  try {
    await symlink(await realpath(process.argv[1] ?? ""), join(folder, "bmad-swarm"));
    return await work([folder, host.env.PATH].join(delimiter));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives the terminal to Claude Code until it exits. */
async function attach({ program, args, cwd, env }: LeadSession, userEnv: Host["env"], json: boolean): Promise<unknown> {
  // The terminal sends Ctrl-C to both processes, and it is the child's to interpret.
  process.on("SIGINT", () => {});
  const { exitCode, code, cause } = await untilStopped(
    (cancelSignal) =>
      execa(program, args, {
        cwd,
        // An inherited BMAD_TASK would make the hooks stand aside.
        env: { ...userEnv, ...env, BMAD_TASK: undefined },
        stdio: ["inherit", json ? 2 : "inherit", "inherit"],
        reject: false,
        cancelSignal,
      }),
    ["SIGTERM", "SIGHUP"],
  );
  if (code !== "ENOENT") return exitCode ?? null;
  throw new BmadError("runtime-missing", "Claude Code is not installed: there is no `claude` on PATH.", {
    hint: "Install it with `npm install -g @anthropic-ai/claude-code --allow-scripts=@anthropic-ai/claude-code`, or use `bmad-swarm run` with another agent.",
    cause,
  });
}

function asShellLine({ program, args, env }: LeadSession): string {
  const words = [...Object.entries(env).map((variable) => variable.join("=")), program, ...args];
  return words.map(shellWord).join(" ");
}
