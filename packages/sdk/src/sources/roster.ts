import { BmadError, type Diagnostic, isBmadError, suggest } from "@bmad/core";
import type { Catalog, LoadedResource } from "@bmad/resource-loader";
import type { SwarmConfig } from "../config/schema.js";
import type { Project } from "../project.js";
import { TEAM_MODULE } from "./catalog.js";

/** A place on the team, before its layers are composed. */
export interface Seat {
  base?: LoadedResource;
  override?: LoadedResource;
  settings?: SwarmConfig["agents"][string];
}

export interface Roster {
  /** By the name that the agent has on the team. Disabled agents are still in. */
  seats: Map<string, Seat>;
  diagnostics: Diagnostic[];
}

export interface TeamCatalogs {
  /** What the project's mode finds, without overrides. */
  sources: Catalog;
  /** These two are apart from `sources`, because the team has them in every mode. */
  builtins: Catalog;
  overrides: Catalog;
}

/** The team is module `swarm`, plus any other agent that `swarm.yaml` names. */
export function assignSeats(project: Project, { sources, builtins, overrides }: TeamCatalogs): Roster {
  const bases = new Map([...teamAgents(builtins), ...teamAgents(sources)]);
  const replacements = new Map(teamAgents(overrides));
  const found = new Set(sources.resources.flatMap(({ kind, name }) => (kind === "agent" ? name.toLowerCase() : [])));
  // An override that replaces nothing is an agent of the project's own.
  const core = new Set([...bases.keys(), ...[...replacements.keys()].filter((name) => !found.has(name))]);
  const seats = new Map<string, Seat>([...core].map((name) => [name, { base: bases.get(name) }]));

  const diagnostics: Diagnostic[] = [];
  for (const [key, settings] of Object.entries(project.config.agents)) {
    try {
      const base = core.has(key) ? bases.get(key) : findGuest(sources, key, bases);
      seats.set(key.toLowerCase().replace("/", "-"), { base, settings });
    } catch (error) {
      if (!isBmadError(error)) throw error;
      diagnostics.push(unknownAgent(project, key, error));
    }
  }
  for (const [name, seat] of seats) seat.override = replacements.get(name);
  return { seats, diagnostics };
}

function teamAgents(catalog: Catalog): [string, LoadedResource][] {
  return catalog.resources
    .filter(({ kind, module }) => kind === "agent" && module.toLowerCase() === TEAM_MODULE)
    .map(({ module, name }) => [name.toLowerCase(), catalog.get(`${module}/${name}`, "agent")]);
}

function findGuest(sources: Catalog, key: string, team: Map<string, unknown>): LoadedResource {
  const plain = key.toLowerCase().replace(`${TEAM_MODULE}/`, "");
  try {
    // Runtimes are looked up by the plain name, so another spelling of it would apply only in part.
    if (!team.has(plain)) return sources.get(key, "agent");
  } catch (error) {
    if (!isBmadError(error, "resource-not-found")) throw error;
  }
  const others = sources.resources.filter(({ kind }) => kind === "agent").map(({ name }) => name);
  const [likely] = suggest(plain.slice(plain.indexOf("/") + 1), [...team.keys(), ...others]);
  const hint = likely
    ? `Did you mean ${likely}?`
    : "`bmad-swarm list agents` shows the names. One in ~/.bmad enters generated files only with `sources.personal: true`.";
  throw new BmadError("unknown-agent", `No agent is named "${key}".`, { hint });
}

/** Only a warning if the team is the same without it, or if the user's own file names it for all their projects. */
function unknownAgent({ layers, config }: Project, key: string, { code, message, hint }: BmadError): Diagnostic {
  const layer = layers.findLast(({ value }) => Object.hasOwn(value.agents ?? {}, key));
  const severity = layer?.file === "swarm.yaml" && config.agents[key]?.enabled ? "error" : "warning";
  return { code, severity, message, file: layer?.file, line: layer?.locate?.(["agents", key]).line, hint };
}
