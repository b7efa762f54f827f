import { join } from "node:path";
import { paragraphs } from "@bmad/core";
import type { PhaseProgress } from "@bmad/phase-engine";
import type { Assignment } from "./assignment.js";
import type { InstalledSkill } from "./skill.js";

export interface BriefingInput {
  assignment: Assignment;
  /** The skill that leads the work, or else our agent's prompt and the guide to its document. */
  lead: { skill: InstalledSkill } | { prompt: string; guide?: string };
  phases: PhaseProgress[];
  cwd: string;
  planRoot: string;
  /** The stream's name, where the plan is a stream's. */
  stream?: string;
  /** For a stream: the project's own documents, by path from `cwd`. */
  trunkDocuments?: string[];
  /** Where the ids of new requirements start. It is told only for work on the PRD. */
  numbering?: string;
}

const CONVERSATION = `# This conversation

You are talking with a person in a chat, and not working unattended. Find out what they want before you write: ask a
few questions at a time, with your question tool where there are options to choose from. Answer in prose, never in
JSON. They approve each change and command, so say why you need one. Do not commit, and do not edit approvals,
evidence or the status of a story: bmad-swarm records those.`;

/** The system prompt. It names files and does not quote them, since they change while the conversation lasts. */
export function planBriefing(input: BriefingInput): string {
  const { lead } = input;
  const guide = "guide" in lead && lead.guide && `# The document's form\n\n${lead.guide}`;
  const opening = "skill" in lead ? skillOpening(lead.skill) : lead.prompt;
  return paragraphs(opening, CONVERSATION, task(input), places(input), guide);
}

export function openingMessage({ phase, artifact }: Assignment): string {
  return artifact ? `Let's work on the ${artifact.title}.` : `Let's work on the ${phase.title} phase.`;
}

/** Each agent has its own way to invoke a skill, and sees only those installed for it. Any of them can read a file. */
function skillOpening({ name, input, path }: InstalledSkill): string {
  const given = input && ` Take "${input}" as the user's first command to it.`;
  return `Before anything else, read ${path} and follow it. It is this project's "${name}" skill.${given}`;
}

function task({ assignment: { phase, artifact, path }, planRoot, numbering }: BriefingInput): string {
  const lines = ["# The work", `The phase is ${phase.title}. ${phase.purpose ?? ""}`.trim()];
  if (!artifact) return [...lines, `Where it stands: ${phase.reason}`].join("\n\n");
  const where = path ? `at ${join(planRoot, path)}` : `under ${planRoot}`;
  const job =
    artifact.state === "missing"
      ? `Write the ${artifact.title} ${where}. Use that place even if other instructions name another.`
      : `The ${artifact.title} is ${where}, and is ${artifact.state}: ${artifact.reason} Read it first, and change it in place.`;
  return paragraphs(...lines, job, artifact.id === "prd" && numbering);
}

function places({ assignment, phases, cwd, planRoot, stream, trunkDocuments = [] }: BriefingInput): string {
  const store =
    stream &&
    `This is the stream "${stream}". Its planning documents are kept in ${planRoot}, and never in the repository's own output folders.`;
  const trunk =
    trunkDocuments.length > 0 && `Beside the code, these hold for this feature too: ${trunkDocuments.join(", ")}.`;
  const earlier = phases
    .flatMap(({ artifacts }) => artifacts)
    .flatMap(({ id, title, state, path }) =>
      path && id !== assignment.artifact?.id ? [`- ${title} (${state}): ${join(planRoot, path)}`] : [],
    );
  const documents =
    earlier.length > 0 ? `Build on these:\n\n${earlier.join("\n")}` : "No other document has been written yet.";
  return paragraphs("# Where things are", `The code is in ${cwd}.`, store, trunk, documents);
}
