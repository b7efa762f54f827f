import { BmadError } from "@bmad/core";

interface EventOrigin {
  session: string;
  /** Where the agent is working, which may be a subfolder or a worktree. */
  cwd: string;
}

export interface ToolEvent extends EventOrigin {
  name: "PreToolUse";
  agentType?: string;
  /** Absent for the main agent, and for a teammate in a pane of its own. */
  agentId?: string;
  tool: string;
  path?: string;
  command?: string;
}

interface TaskEvent extends EventOrigin {
  name: "TaskCompleted";
  subject: string;
}

export interface IdleEvent extends EventOrigin {
  name: "TeammateIdle";
  teammate: string;
  team?: string;
}

export type HookEvent = ToolEvent | TaskEvent | IdleEvent;

/**
 * Reads what Claude Code gives a hook on stdin; `undefined` for an event that we have no rule for.
 * It uses no schema library, because loading one would cost as much as the rest of the hook.
 */
export function parseHookEvent(json: string, defaultCwd: string): HookEvent | undefined {
  const event = parseJson(json);
  const session = { session: textAt(event, "session_id") ?? "unknown", cwd: textAt(event, "cwd") ?? defaultCwd };
  const name = required(event, "hook_event_name");
  switch (name) {
    case "PreToolUse":
      return {
        ...session,
        name,
        agentType: textAt(event, "agent_type"),
        agentId: textAt(event, "agent_id"),
        tool: required(event, "tool_name"),
        path: textAt(valueAt(event, "tool_input"), "file_path"),
        command: textAt(valueAt(event, "tool_input"), "command"),
      };
    case "TaskCompleted":
      return { ...session, name, subject: required(event, "task_subject") };
    case "TeammateIdle":
      return { ...session, name, teammate: required(event, "teammate_name"), team: textAt(event, "team_name") };
    default:
      return undefined;
  }
}

export function textAt(record: unknown, key: string): string | undefined {
  const value = valueAt(record, key);
  return typeof value === "string" ? value : undefined;
}

function valueAt(record: unknown, key: string): unknown {
  return (record as Record<string, unknown> | null | undefined)?.[key];
}

function required(event: unknown, key: string): string {
  const value = textAt(event, key);
  if (value === undefined) throw badEvent(`has no ${key}`);
  return value;
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    throw badEvent("is not JSON");
  }
}

function badEvent(fault: string): BmadError {
  return new BmadError("bad-hook-event", `The hook's input ${fault}.`, {
    hint: "Claude Code runs this command, and gives it one event on stdin.",
    kind: "usage",
  });
}
