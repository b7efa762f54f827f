import { type Diagnostic, suggest } from "@bmad/core";
import type { Agent } from "../agents/compose.js";
import type { JsonEntry, Output } from "../outputs.js";
import type { TextFile } from "../text.js";
import { agentFile, guideBlock, modelLeftOut, PROVIDER_AND_MODEL, type Target } from "./target.js";

const MODEL_ALIASES = ["haiku", "sonnet", "opus", "fable", "inherit"];

export interface ClaudeHooks {
  /** The script that the hooks run. */
  script: TextFile;
  /** As `.claude/settings.json` has them. */
  settings: { env: Record<string, string>; hooks: Record<string, unknown[]> };
}

/** Claude Code: `.claude/agents/`, a block in `CLAUDE.md`, and any hooks in `.claude/settings.json`. */
export function claudeTarget(hooks?: ClaudeHooks): Target {
  const agentPath = (name: string): string => `.claude/agents/${name}.md`;
  return {
    agentPath,
    render: (team) => ({
      outputs: [
        ...team.agents.map((agent) => agentFile(agentPath(agent.name), agent, fieldsOf(agent))),
        ...(hooks ? hookOutputs(hooks) : []),
        guideBlock("CLAUDE.md", team),
      ],
      diagnostics: team.agents.flatMap((agent) => checkModel(agent, agentPath(agent.name))),
    }),
  };
}

function fieldsOf({ name, description, model, fields }: Agent): Record<string, unknown> {
  return { name, description, model: PROVIDER_AND_MODEL.test(model ?? "") ? undefined : model, ...fields };
}

/** Claude Code loads an agent with any model, and fails only when it calls it. */
function checkModel(agent: Agent, file: string): Diagnostic[] {
  const { model } = agent;
  if (model === undefined || MODEL_ALIASES.includes(model)) return [];
  if (PROVIDER_AND_MODEL.test(model)) {
    return [modelLeftOut(agent, file, "Claude Code takes an alias or a full model id.")];
  }
  const [alias] = suggest(model, MODEL_ALIASES);
  if (alias === undefined) return [];
  const message = `Claude Code has no model alias "${model}".`;
  return [{ code: "unknown-model", severity: "warning", message, file, hint: `Did you mean ${alias}?` }];
}

function hookOutputs({ script, settings }: ClaudeHooks): Output[] {
  const entries: JsonEntry[] = [
    ...Object.entries(settings.env).map(([name, value]) => ({ at: ["env", name], value })),
    ...Object.entries(settings.hooks).flatMap(([event, groups]) =>
      groups.map((value) => ({ at: ["hooks", event], value, append: true, marker: script.path })),
    ),
  ];
  return [
    { kind: "file", ...script },
    { kind: "json", path: ".claude/settings.json", entries },
  ];
}
