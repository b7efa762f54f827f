import type { ProjectFacts } from "./facts.js";
import type { PhaseDefinition, WorkDefinition } from "./method.js";
import type { Need } from "./needs.js";
import type { NextStep, ProgressOptions } from "./progress.js";

export function installedSkill(work: WorkDefinition | undefined, facts: ProjectFacts): string | null {
  return work?.skills?.find((skill) => facts.skills?.includes(skill.split(" ")[0] ?? skill)) ?? null;
}

function nothingLeft(): NextStep {
  const message = "Nothing is left to do in this plan.";
  return {
    action: "none",
    phase: null,
    artifact: null,
    agent: null,
    command: null,
    skill: null,
    summary: message,
    message,
  };
}

/** Every story is done, which leaves only the requirements that have none, and the stories that were not read. */
export function lastStep({ stories }: ProjectFacts): NextStep {
  const { uncovered = [], unread = [] } = stories ?? {};
  if (uncovered.length > 0) {
    const them = uncovered.length === 1 ? "it" : "them";
    return settleFirst(`No story builds ${firstFew(uncovered)}. Add one, or mark ${them} as deferred.`);
  }
  if (unread.length === 0) return nothingLeft();
  return settleFirst(
    `This plan is done, but the stories of ${firstFew(unread)} were not read. See \`bmad-swarm check\`.`,
  );
}

function firstFew(names: readonly string[]): string {
  return names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
}

export function settleFirst(message: string): NextStep {
  return { ...nothingLeft(), action: "fix", summary: message, message };
}

export function stepFor(phase: PhaseDefinition, need: Need, facts: ProjectFacts): NextStep {
  const { action, artifact, work } = need;
  const { task, command: plain } = describe(need, facts);
  const command = facts.stream && plain?.startsWith("bmad-swarm ") ? `${plain} --stream ${facts.stream}` : plain;
  const byAgent = action !== "approve" && action !== "recheck";
  const skill = byAgent ? installedSkill(work, facts) : null;
  return {
    action,
    phase: phase.id,
    artifact: artifact?.id ?? null,
    agent: byAgent ? (work.agent ?? phase.agent ?? null) : null,
    command: command ?? null,
    skill,
    summary: `${task}.`,
    message: messageOf(`${task}.`, command, skill),
  };
}

export function reworded(step: NextStep, options: ProgressOptions): NextStep {
  const { summary = step.summary, command = step.command, message } = options.wording?.(step) ?? {};
  return { ...step, summary, command, message: message ?? messageOf(summary, command, step.skill) };
}

function messageOf(summary: string, command: string | null | undefined, skill: string | null): string {
  const ways = [command && `run \`${command}\``, skill && `use \`/${skill}\` in your coding agent`].filter(Boolean);
  return ways.length > 0 ? `${summary.replace(/\.$/, "")}: ${ways.join(", or ")}.` : summary;
}

function describe({ action, artifact, work }: Need, { stories }: ProjectFacts): { task: string; command?: string } {
  switch (action) {
    case "create":
      return { task: `Write the ${artifact?.title}`, command: work.command };
    case "fix":
      return {
        task: artifact ? `Finish the ${artifact.title}, which fails its gate` : "Correct what cannot be read",
        command: "bmad-swarm check",
      };
    case "approve":
      return { task: `Read and approve the ${artifact?.title}`, command: `bmad-swarm approve ${artifact?.id}` };
    case "recheck":
      return {
        task: "Rebuild the finished stories that have changed since their tests",
        command: "bmad-swarm run --stale",
      };
    case "build": {
      if (!stories?.total) return { task: "Add a story to the plan" };
      if (stories.done >= stories.total) return { task: "Have QA test the stories", command: "bmad-swarm run" };
      const left = stories.total - stories.done - (stories.waiting ?? 0);
      if (left <= 0) return { task: "See what the remaining stories are waiting for", command: "bmad-swarm plan" };
      if (stories.waiting) {
        return {
          task: `Build the ${left === 1 ? "story that is" : `${left} stories that are`} not waiting`,
          command: work.command,
        };
      }
      return { task: `Finish the ${left === 1 ? "last story" : `${left} remaining stories`}`, command: work.command };
    }
  }
}
