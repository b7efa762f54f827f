import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type AgentEvent, extendAccess, type LaunchOptions, runTask, type TaskResult } from "@bmad/runtimes";
import type { Crew } from "../crew.js";
import type { AgentJob, Watch } from "./jobs.js";
import type { Log } from "./logs.js";

export interface AgentCall extends LaunchOptions {
  id: string;
  cwd: string;
  /** The user's own checkout. */
  project: string;
  resultFile: string;
  variables: Record<string, string>;
}

/** Gives the job to its role's agent, in a workspace that is ready. */
export async function callAgent(
  crew: Crew,
  job: AgentJob,
  call: AgentCall,
  watch: Watch,
  log: Log,
): Promise<TaskResult> {
  const { id, variables, ...place } = call;
  const { prompt, model, runtime } = await crew.member(job.role, job.runtime, job.fallback);
  const output = job.output && resolve(call.cwd, job.output);
  if (output) await mkdir(dirname(output), { recursive: true });
  if (job.scenarios) await mkdir(resolve(call.cwd, job.scenarios), { recursive: true });
  const onEvent = (event: AgentEvent): void => {
    if (event.type === "process") watch.onProcess(event.process);
    else if (event.type === "usage") watch.onUsage(id, event.usage);
    else if (event.type !== "session") log(event);
  };
  // Only here is it known where the job's files are, and an agent's tool for reading expands no variable.
  const { BMAD_FILES: files } = variables;
  const placed = (text: string, as = files): string => (as ? text.replaceAll("$BMAD_FILES", () => as) : text);
  const brief = placed(job.brief);
  const input = job.input === undefined ? undefined : `${call.resultFile}.input`;
  if (input) {
    await mkdir(dirname(input), { recursive: true });
    await writeFile(input, placed(JSON.stringify(job.input, null, 2), files && JSON.stringify(files).slice(1, -1)));
  }
  // Not the examples: the sandbox would open each host that they name as a base URL.
  const { copy, services, prepare, env } = job;
  log({ type: "brief", text: brief });
  return runTask(runtime, {
    ...place,
    access: extendAccess(place.access, { read: input ? [input] : [] }),
    role: { name: job.role, prompt },
    model,
    prompt: brief,
    variables: {
      ...variables,
      BMAD_AGENT: job.role,
      BMAD_TASK: job.log.task,
      BMAD_ATTEMPT: String(job.log.attempt),
      BMAD_BASE: job.base,
      // For `prove`, since the checkout has no swarm.yaml until that is committed.
      BMAD_COMMANDS: JSON.stringify({ ...job.commands, copy, services, prepare, env }),
      ...(input && { BMAD_INPUT: input }),
      ...(job.story && { BMAD_STORY: job.story }),
      ...(job.scenarios && { BMAD_SCENARIOS: resolve(call.cwd, job.scenarios) }),
      ...(output && { BMAD_OUTPUT: output }),
    },
    answer: job.answer,
    permissions: {
      allow: [
        ...crew.permissions(job.commands).filter((grant) => job.edits || grant !== "edit"),
        ...(job.app ? [`shell:${files}/app`] : []),
      ],
      directories: [...job.directories, ...(files ? [files] : [])],
    },
    budgetUsd: job.budgetUsd,
    budgetTokens: job.budgetTokens,
    budgetMs: job.budgetMs,
    continuation: job.continuation,
    followUp: job.followUp && placed(job.followUp),
    keepsSession: job.keepsSession,
    timeoutMs: job.timeoutMs,
    signal: watch.signal,
    onEvent,
  }).finally(() => input && rm(input, { force: true }));
}
