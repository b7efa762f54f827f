import { existsSync } from "node:fs";
import { hasErrors } from "@bmad/core";
import {
  addWorktree,
  createStream,
  listStreams,
  removeWorktree,
  restoreStream,
  showStream,
  streamConflicts,
  switchStream,
} from "@bmad/sdk";
import { type Context, EXIT, type Handler } from "../command.js";
import { usageError } from "../flags.js";
import { renderConflicts, renderNewStream, renderStream, renderStreams, withDiagnostics } from "../render/streams.js";

export function namedStream({ args: [stream = ""], flags }: Context): { project?: string; stream: string } {
  return { project: flags.text("project"), stream };
}

export const createCommand: Handler = async ({ host, args: [name = ""], flags }) => {
  const [wanted, unwanted] = [flags.has("worktree"), flags.has("no-worktree")];
  if (wanted && unwanted) throw usageError("--worktree and --no-worktree contradict each other.", "Give one of them.");
  const worktree = wanted || unwanted ? wanted : undefined;
  const data = await createStream(host, {
    project: flags.text("project"),
    name,
    description: flags.text("description"),
    worktree,
  });
  return { data, text: () => renderNewStream("Created", data) };
};

export const listCommand: Handler = async ({ host, flags }) => {
  const status = flags.has("all") ? "all" : flags.has("archived") ? "archived" : "active";
  const data = await listStreams(host, { project: flags.text("project"), status });
  const isDamaged = hasErrors(data.diagnostics);
  const missing = data.streams.filter(({ worktree }) => worktree !== null && !existsSync(worktree));
  const list =
    isDamaged && data.streams.length === 0 ? "No stream could be read." : renderStreams(data.streams, missing);
  return { data, text: () => withDiagnostics(list, data.diagnostics), exitCode: isDamaged ? EXIT.failed : EXIT.done };
};

export const showCommand: Handler = async ({ host, args: [stream], flags }) => {
  const data = await showStream(host, { project: flags.text("project"), stream });
  return { data, text: () => renderStream(data) };
};

export const switchCommand: Handler = async (context) => {
  const data = await switchStream(context.host, namedStream(context));
  if (context.interactive) {
    process.stderr.write(`A program cannot move your shell. Use: cd "$(bmad-swarm stream switch ${data.name})"\n`);
  }
  return { data, text: () => data.path };
};

export const worktreeCommand: Handler = async (context) => {
  const data = await (context.flags.has("remove") ? removeWorktree : addWorktree)(context.host, namedStream(context));
  const text = data.worktree
    ? `The worktree of "${data.name}" is ${data.worktree}.`
    : `"${data.name}" has no worktree now.`;
  return { data, text: () => (data.branch ? `${text} Its branch is ${data.branch}.` : text) };
};

export const conflictsCommand: Handler = async ({ host, flags }) => {
  const data = await streamConflicts(host, { project: flags.text("project") });
  return { data, text: () => withDiagnostics(renderConflicts(data), data.diagnostics) };
};

export const restoreCommand: Handler = async (context) => {
  const data = await restoreStream(context.host, namedStream(context));
  return { data, text: () => renderNewStream("Restored", data) };
};
