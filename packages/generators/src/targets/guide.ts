export interface GuideFacts {
  name?: string;
  description?: string;
  type?: string;
  stack?: readonly string[];
  setup?: string;
  test?: string;
  /** Where the code, the plan and the project context are. */
  paths?: { code?: string; artifacts?: string; context?: string };
  /** The names of the team's agents. */
  agents: readonly string[];
  autonomy?: string;
}

/** On one line, and unable to open a comment or a tag. */
function plain(text: string | undefined): string | undefined {
  return text?.replace(/\s+/g, " ").trim().replaceAll("<", "\\<");
}

function code(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const line = text.trim().replace(/\s*\n\s*/g, " ⏎ ");
  return line.includes("`") ? `\`\`\` ${line} \`\`\`` : `\`${line}\``;
}

/** What every session in the project should know. It is read on each turn, by every role, so it is short. */
export function renderGuide(facts: GuideFacts): string {
  const { name, description, type, stack = [], setup, test, paths = {}, agents, autonomy } = facts;
  const items = Object.entries({
    Project: plain([name, description].filter(Boolean).join(": ")),
    Type: plain(type),
    Stack: plain(stack.join(", ")),
    Code: code(paths.code),
    "Set up with": code(setup),
    "Test with": code(test),
    "Plans, stories and reviews": code(paths.artifacts),
    "Conventions and decisions, if written": code(paths.context),
    Agents: plain(agents.join(", ")),
    Autonomy: plain(autonomy),
  }).flatMap(([label, value]) => (value ? `- ${label}: ${value}` : []));

  return `## bmad-swarm

${items.join("\n")}

\`bmad-swarm status\` gives the phase, the plan's files and the next step, and \`bmad-swarm check\` finds faults in the plan.
A story is done when bmad-swarm has recorded its passing tests and its review, so never set a story's status or write
evidence by hand. This block is generated: change \`swarm.yaml\`, then run \`bmad-swarm update\`.`;
}
