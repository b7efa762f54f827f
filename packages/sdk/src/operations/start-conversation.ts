import {
  type Assignment,
  type ConversationSummary,
  findSkill,
  openingMessage,
  planAssignment,
  planBriefing,
} from "@bmad/conversations";
import { BmadError, toError } from "@bmad/core";
import { type ArtifactSchemaName, artifactSchemas } from "@bmad/method";
import { streamNumbering } from "@bmad/planner";
import { runtimeNames } from "@bmad/runtimes";
import * as z from "zod";
import { defaultModel, runtimeOfRole } from "../config/agent-options.js";
import { openContext } from "../context/context.js";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import type { Project } from "../context/project.js";
import { loadTeam, type TeamMember } from "../context/sources/team.js";
import type { Conversations } from "../context/store/conversations.js";
import { planStatus } from "../context/survey/plan-status.js";
import { surveyPlan } from "../context/survey/survey.js";
import { openWorkspace, projectField } from "../context/workspace.js";

const GUIDES: Record<string, ArtifactSchemaName> = {
  brief: "product-brief",
  prd: "prd",
  architecture: "architecture",
  epics: "epic",
};

/** Returns once the first turn has begun. The rest arrives as events. */
export const startConversation = defineOperation(
  z.object({
    project: projectField,
    stream: z.string().optional(),
    phase: z.string().describe("A phase's id, as `status` gives it."),
    artifact: z.string().optional().describe("One of the phase's artifacts. The default is its open work."),
    message: z.string().trim().optional().describe("The user's first words."),
    runtime: z.enum(runtimeNames).exclude(["command"]).optional(),
    model: z.string().optional(),
  }),
  async (host, input, conversations: Conversations): Promise<ConversationSummary> => {
    const { name: projectName, repoPath } = (await openWorkspace(host, input.project)).project;
    const { project, stored, stream: located } = await openContext({ ...host, cwd: repoPath }, input.stream);
    const survey = await surveyPlan(host, project, stored);
    const { method } = survey;
    const stream = await located?.target();
    const cwd = located?.record.worktree ?? project.root;
    const { phases } = await planStatus(host, survey);
    const assignment = planAssignment({
      method,
      phases,
      layout: stored.layout,
      phase: input.phase,
      artifact: input.artifact,
    });
    const { phase, artifact } = assignment;

    const skill = await findSkill(host.fs, [cwd, project.root], assignment.skills);
    const member = skill ? undefined : await leadingAgent(host, project, assignment);
    const guide = GUIDES[artifact?.id ?? ""];
    const lead = skill ? { skill } : { prompt: member?.prompt ?? "", guide: guide && artifactSchemas[guide] };

    const { name: configured, command } = runtimeOfRole(project.config, assignment.agent ?? "");
    // A plain command has no memory, so it cannot converse.
    const { name: runtime } = await conversations.runtimes.get(
      input.runtime ?? (configured === "command" ? undefined : configured),
      command,
    );
    // A model's name means something only to the runtime that it was chosen for.
    const usual = await conversations.runtimes.get(configured, command).catch(() => undefined);
    const model =
      input.model ?? (runtime === usual?.name ? (member?.model ?? defaultModel(project.config, runtime)) : undefined);

    const { conversation, summary } = await (await conversations.store()).create(
      {
        project: projectName,
        stream: stream?.name ?? null,
        phase: phase.id,
        artifact: artifact?.id ?? null,
        title: artifact ? `${phase.title}: ${artifact.title}` : phase.title,
        agent: member?.name ?? null,
        skill: skill?.name ?? null,
      },
      {
        runtime,
        command,
        model,
        cwd,
        directories: stream ? [stream.planRoot] : [],
        prompt: planBriefing({
          assignment,
          lead,
          phases,
          cwd,
          planRoot: stored.root,
          stream: stream?.name,
          numbering: streamNumbering(stored.plan, stored.trunk?.requirements),
          trunkDocuments: stored.trunk?.documents,
        }),
      },
    );
    conversation.send(input.message || openingMessage(assignment));
    return summary();
  },
);

/** A user's own method may name no agent for a phase. */
async function leadingAgent(host: Host, project: Project, { agent }: Assignment): Promise<TeamMember | undefined> {
  if (agent === undefined) return undefined;
  const { members, diagnostics } = await loadTeam(host, project, { personal: true });
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw toError([error], { kind: "usage" });
  const member = members.find(({ name }) => name === agent);
  if (member) return member;
  throw new BmadError("agent-disabled", `This work is led by the ${agent}, who is not on the team.`, {
    hint: `Enable agents.${agent} in swarm.yaml.`,
    kind: "conflict",
  });
}
