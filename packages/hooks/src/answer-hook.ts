import { cacheHome, type Diagnostic, describeError, errorMessage, type FileSystem, formatDiagnostic } from "@bmad/core";
import { type HookEvent, type IdleEvent, parseHookEvent } from "./event.js";
import { openRefusals, type Refusals } from "./refusals.js";
import { deadlineSeconds } from "./settings.js";
import { taskNamedBy } from "./subject.js";
import { subjectsInProgress } from "./task-list.js";
import { leadRefusal } from "./write-guard.js";

export interface HookContext {
  fs: FileSystem;
  cwd: string;
  home: string;
  env: Record<string, string | undefined>;
  /** Runs a task's gate on the files under `cwd`, and records nothing. It must end soon after `signal` aborts. */
  checkTask(task: string, cwd: string, signal: AbortSignal): Promise<{ ok: boolean; diagnostics: Diagnostic[] }>;
}

/** What the hook's process must print and exit with. Claude Code takes any code but 2 as consent. */
export interface HookReply {
  exitCode: 0 | 2;
  stdout: string;
  stderr: string;
}

const MAX_REFUSALS = 3;
const ALLOW: HookReply = { exitCode: 0, stdout: "", stderr: "" };

/** Answers one Claude Code hook event. It never throws: whatever goes wrong is a refusal. */
export async function answerHook(json: string, context: HookContext): Promise<HookReply> {
  // A run holds its own gates.
  if (context.env.BMAD_TASK) return ALLOW;
  try {
    const event = parseHookEvent(json, context.cwd);
    return event ? await answerEvent(event, context) : ALLOW;
  } catch (error) {
    return refuse(describeError(error));
  }
}

async function answerEvent(event: HookEvent, context: HookContext): Promise<HookReply> {
  switch (event.name) {
    case "PreToolUse": {
      const refusal = leadRefusal(event);
      return refusal ? refuse(refusal) : ALLOW;
    }
    case "TaskCompleted": {
      const task = taskNamedBy(event.subject);
      return task ? holdGate(task, event, context, () => faultsOf([task], event.cwd, context)) : ALLOW;
    }
    case "TeammateIdle":
      return holdGate(`${event.teammate}'s work`, event, context, () => faultsOfTeammate(event, context));
  }
}

async function faultsOfTeammate(event: IdleEvent, context: HookContext): Promise<string[]> {
  const subjects = await subjectsInProgress(context, event);
  return faultsOf([...new Set(subjects.flatMap((subject) => taskNamedBy(subject) ?? []))], event.cwd, context);
}

async function faultsOf(tasks: string[], cwd: string, context: HookContext): Promise<string[]> {
  const signal = AbortSignal.timeout(deadlineSeconds.gate * 1000);
  for (const task of tasks) {
    const { ok, diagnostics } = await context.checkTask(task, cwd, signal);
    if (!ok) return [`${task} does not pass its gate.`, ...diagnostics.map(describe)];
  }
  return [];
}

/** Refuses while there are faults. After a few refusals in a row, it also stops the agent and tells the human. */
async function holdGate(
  what: string,
  event: HookEvent,
  context: HookContext,
  findFaults: () => Promise<string[]>,
): Promise<HookReply> {
  const cache = cacheHome(context.home, context.env);
  const refusals = openRefusals(context.fs, `${cache}/bmad-swarm/refusals`, event.session, what);
  const faults = await findFaults().catch((error: unknown) => [`${what} could not be checked.`, describeError(error)]);
  if (faults.length > 0) return countRefusal(what, faults.join("\n"), refusals);
  // A count that cannot be cleared only brings the human in sooner, and must not hold up work that passes.
  await refusals.clear().catch(() => {});
  return ALLOW;
}

async function countRefusal(what: string, reason: string, refusals: Refusals): Promise<HookReply> {
  let count: number;
  try {
    count = await refusals.add();
  } catch (error) {
    // Without a count, the refusals could go on for ever.
    return handToHuman(`${what} was refused, and attempts cannot be counted: ${errorMessage(error)}`, reason);
  }
  if (count > MAX_REFUSALS) return handToHuman(`${what} was refused ${count} times and needs a human.`, reason);
  return refuse(`${reason}\nFix this and try again (refusal ${count} of ${MAX_REFUSALS}).`);
}

function refuse(reason: string): HookReply {
  return { exitCode: 2, stdout: "", stderr: `bmad-swarm: ${reason}\n` };
}

/** `decision` keeps the task open, and `continue` stops a teammate, who would otherwise be given another turn. */
function handToHuman(summary: string, reason: string): HookReply {
  const message = `bmad-swarm: ${summary}`;
  const output = {
    decision: "block",
    reason: `${message} Do not try again: leave the task open and tell the human.\n${reason}`,
    continue: false,
    stopReason: message,
    systemMessage: `${message}\n${reason}`,
  };
  return { exitCode: 0, stdout: `${JSON.stringify(output)}\n`, stderr: "" };
}

function describe(diagnostic: Diagnostic): string {
  return [formatDiagnostic(diagnostic), diagnostic.hint].filter(Boolean).join("\n");
}
