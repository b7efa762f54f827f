import { join } from "node:path";
import { type BmadError, type Diagnostic, ifExists } from "@bmad/core";
import { type Agent, type AgentLayers, assignSeats, composeAgent, type Seat, type TextFile } from "@bmad/generators";
import { ratingPrompt } from "@bmad/method";
import { type LoadedResource, loadCatalog, type ResourceLocation, type SourceKind } from "@bmad/resource-loader";
import { agentTweaks } from "../../config/agent-options.js";
import { ABSENT_AGENTS, METHOD_OVERRIDES_NOTE } from "../../config/bmad-swarm.js";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import { builtinAgents, diagnosticsFromRoot, fromRoot, loadProjectCatalog, TEAM_MODULE } from "./catalog.js";

export interface TeamMember extends Agent {
  source: SourceKind;
  /** What the agent was composed from. `base` is there even when an override replaces it. */
  layers: AgentLayers;
  /** Where `layers.base` came from. */
  upstream?: Pick<ResourceLocation, "source" | "remote" | "commit">;
}

export interface Team {
  members: TeamMember[];
  /** An error means that the team is not the one that the project asks for. */
  diagnostics: Diagnostic[];
}

export interface TeamOptions {
  /** Whether agents may come from `~/.bmad/`. */
  personal: boolean;
  /** In place of those in `swarm.lock`. */
  pins?: Record<string, string>;
  /** `false` gives the team as it would be without `overrides/`. */
  ejected?: boolean;
  /** In a run, our orchestrator only rates the request, and is spared the prompt of a team's lead. */
  headless?: boolean;
}

/** The enabled agents, each with its three layers applied. */
export async function loadTeam(
  host: Host,
  project: Project,
  { personal, pins, ejected = true, headless }: TeamOptions,
): Promise<Team> {
  const [sources, builtins, overrides] = await Promise.all([
    loadProjectCatalog(host, project, { pins, overrides: false, ...(!personal && { user: false, customize: "team" }) }),
    loadCatalog({ fs: host.fs, builtins: builtinAgents() }),
    loadCatalog({ fs: host.fs, overrides: ejected ? join(project.root, "overrides") : undefined }),
  ]);
  const unread = await ifExists(host.fs.stat(join(project.root, METHOD_OVERRIDES_NOTE.file)));
  const named = Object.keys(project.config.agents);
  const { seats, unknown } = assignSeats({ module: TEAM_MODULE, named, sources, builtins, overrides });
  const composed = seats.map((seat) => compose(project, headless ? withoutLeading(seat) : seat));

  const skipped = [...overrides.diagnostics.map(asError), ...sources.diagnostics.map(asErrorIfTeamFile)];
  return {
    members: composed.flatMap(({ members }) => members),
    diagnostics: [
      ...diagnosticsFromRoot(project, skipped),
      ...unknown.map(({ key, error }) => unknownAgent(project, key, error)),
      ...composed.flatMap(({ diagnostics }) => diagnostics),
      ...(unread ? [METHOD_OVERRIDES_NOTE] : []),
    ],
  };
}

function withoutLeading(seat: Seat<LoadedResource>): Seat<LoadedResource> {
  const { name, base } = seat;
  return name === "orchestrator" && base?.source === "builtin"
    ? { ...seat, base: { ...base, content: ratingPrompt } }
    : seat;
}

function compose(project: Project, { name, key, base, override }: Seat<LoadedResource>): Team {
  const settings = key === undefined ? undefined : project.config.agents[key];
  if (settings?.enabled === false) return { members: [], diagnostics: [] };
  const asFile = (file?: LoadedResource): TextFile | undefined =>
    file && { path: fromRoot(project, file.path), text: file.content };
  const layers: AgentLayers = {
    name,
    base: asFile(base),
    remote: base?.source === "git",
    tweaks: settings && agentTweaks(settings),
    override: asFile(override),
    description: base?.description,
  };
  const { agent, diagnostics } = composeAgent(layers);
  const upstream = base && { source: base.source, remote: base.remote, commit: base.commit };
  const source = base && !override ? base.source : "override";
  if (agent && settings?.isolation) {
    const { isolation: _, ...fields } = agent.fields ?? {};
    agent.fields = settings.isolation === "none" ? fields : { ...fields, isolation: settings.isolation };
  }
  return { members: agent ? [{ ...agent, source, layers, upstream }] : [], diagnostics };
}

/** Only a warning if the team is the same without it, or if the user's own file names it for all their projects. */
function unknownAgent({ layers, config }: Project, key: string, { code, message, hint }: BmadError): Diagnostic {
  const layer = layers.findLast(({ value }) => Object.hasOwn(value.agents ?? {}, key));
  const severity = layer?.file === "swarm.yaml" && config.agents[key]?.enabled ? "error" : "warning";
  const place = { file: layer?.file, line: layer?.locate?.(["agents", key]).line };
  if (!ABSENT_AGENTS.includes(key)) return { code, severity, message, ...place, hint };
  return {
    code: "idle-setting",
    severity: "info",
    message: `BMAD-Swarm's ${key} is not on this team, so its settings have no effect.`,
    ...place,
    hint: `To have it, put its prompt in overrides/agents/${key}.md.`,
  };
}

function asError(diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, severity: "error" };
}

/** With its file skipped, an agent would quietly work from a lower source's prompt. */
function asErrorIfTeamFile(diagnostic: Diagnostic): Diagnostic {
  return /\/swarm\/agents\/[^/]+$/.test(diagnostic.file ?? "") ? asError(diagnostic) : diagnostic;
}
