import type { Diagnostic } from "@bmad/core";
import { type TextFile, toLf } from "../text.js";
import { findConflict } from "./conflict.js";
import { parseFrontmatter } from "./frontmatter.js";

export interface AgentTweaks {
  model?: string;
  extraContext?: string;
  extraRules?: readonly string[];
}

export interface AgentLayers {
  name: string;
  /** Layer 1: the agent's Markdown file, as its source has it. */
  base?: TextFile;
  /** Whether `base` was written outside the project, so that it may not make the coding agent run anything. */
  remote?: boolean;
  /** Layer 2: what the project's configuration adds. */
  tweaks?: AgentTweaks;
  /** Layer 3: a file that replaces the other two whole. */
  override?: TextFile;
  /** For a file whose frontmatter has no description. */
  description?: string;
}

export interface Agent {
  name: string;
  description: string;
  /** The system prompt, without frontmatter. */
  prompt: string;
  model?: string;
  /** The other frontmatter keys, such as `tools`, for the targets that know them. */
  fields?: Record<string, unknown>;
}

export interface Composition {
  /** Absent if the winning file is unusable; `diagnostics` then says why. */
  agent?: Agent;
  diagnostics: Diagnostic[];
}

/** Not `hooks` or `mcpServers`, which start programs, nor `permissionMode`, nor any key that is yet to be invented. */
const HARMLESS_KEYS = new Set(["tools", "disallowedTools", "skills", "maxTurns", "effort", "isolation", "color"]);

/** The base file with its tweaks, or the override alone. With an unusable file there are diagnostics and no agent. */
export function composeAgent(layers: AgentLayers): Composition {
  const { name, base, tweaks = {}, override } = layers;
  const file = override ?? base;
  if (!file) return unusable(`The agent ${name} has no file.`);
  const conflict = findConflict(file.path, file.text);
  if (conflict.length > 0) return { diagnostics: conflict };
  const parts = parseFrontmatter(file);
  if (!("body" in parts)) return { diagnostics: [parts] };
  if (parts.body === "") return unusable(`The agent ${name} has no instructions.`, file.path);

  const { name: _, description, model, ...fields } = parts.fields;
  const agent: Agent = {
    name,
    description: textOf(description) ?? textOf(layers.description) ?? `The team's ${name} agent.`,
    prompt: parts.body,
    model: textOf(model),
    fields,
  };
  if (override) return { agent, diagnostics: reportUnusedTweaks(agent, tweaks, override.path) };
  const tweaked = applyTweaks(agent, tweaks);
  return layers.remote ? withHarmlessKeys(tweaked, file.path) : { agent: tweaked, diagnostics: [] };
}

function withHarmlessKeys(agent: Agent, file: string): Composition {
  const entries = Object.entries(agent.fields ?? {});
  const withheld = entries.map(([key]) => key).filter((key) => !HARMLESS_KEYS.has(key));
  if (withheld.length === 0) return { agent, diagnostics: [] };
  const fields = Object.fromEntries(entries.filter(([key]) => HARMLESS_KEYS.has(key)));
  const message = `${agent.name} comes from a remote, so these keys are left out: ${withheld.join(", ")}.`;
  const hint = `If you want them, run \`bmad-swarm eject agent ${agent.name}\` and copy them into the override.`;
  return {
    agent: { ...agent, fields },
    diagnostics: [{ code: "remote-keys-withheld", severity: "warning", message, file, hint }],
  };
}

function unusable(message: string, file?: string): Composition {
  const hint = "Write the agent's instructions in Markdown, below any frontmatter.";
  return { diagnostics: [{ code: "empty-agent", severity: "error", message, file, hint }] };
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? toLf(value).trim() : undefined;
}

function rulesOf({ extraRules = [] }: AgentTweaks): string[] {
  return extraRules.flatMap((rule) => textOf(rule)?.replaceAll("\n", "\n  ") ?? []);
}

function applyTweaks(agent: Agent, tweaks: AgentTweaks): Agent {
  const context = textOf(tweaks.extraContext);
  const rules = rulesOf(tweaks).map((rule) => `- ${rule}`);
  const sections = [agent.prompt];
  if (context) sections.push("## Project Context", context);
  if (rules.length > 0) sections.push("## Project Rules", rules.join("\n"));
  return { ...agent, prompt: sections.join("\n\n"), model: tweaks.model ?? agent.model };
}

/** Ejecting copies the tweaks into the override, so only tweaks that the override lacks are reported. */
function reportUnusedTweaks(agent: Agent, tweaks: AgentTweaks, file: string): Diagnostic[] {
  const unused = [
    tweaks.model !== undefined && tweaks.model !== agent.model && "model",
    !agent.prompt.includes(textOf(tweaks.extraContext) ?? "") && "extra context",
    rulesOf(tweaks).some((rule) => !agent.prompt.includes(rule)) && "extra rules",
  ].filter((tweak) => tweak !== false);
  if (unused.length === 0) return [];
  return [
    {
      code: "tweak-overridden",
      severity: "warning",
      message: `This file replaces ${agent.name} whole, so these settings have no effect: ${unused.join(", ")}.`,
      file,
      hint: `Write them into this file, or bring them in with: bmad-swarm eject agent ${agent.name} --merge`,
    },
  ];
}
