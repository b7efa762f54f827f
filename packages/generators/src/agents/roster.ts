import { BmadError, isBmadError, suggest } from "@bmad/core";

/** The part of a `@bmad/resource-loader` catalog that is used here. */
export interface AgentCatalog<File> {
  resources: readonly { kind: string; module: string; name: string }[];
  /** Throws a `BmadError`, with the code `resource-not-found` if there is none. */
  get(name: string, kind: "agent"): File;
}

export interface RosterOptions<File> {
  /** Every agent of this module is on the team. */
  module: string;
  /** The agents that the configuration names, as `name` or `module/name`. One of another module joins the team. */
  named: readonly string[];
  sources: AgentCatalog<File>;
  /** These two are apart from `sources`, because the team has them whichever sources are searched. */
  builtins: AgentCatalog<File>;
  overrides: AgentCatalog<File>;
}

/** A place on the team, before its layers are composed. */
export interface Seat<File> {
  name: string;
  /** What `named` calls it, if it is there. */
  key?: string;
  base?: File;
  override?: File;
}

export interface Roster<File> {
  seats: Seat<File>[];
  /** Those of `named` that name no agent, or more than one. */
  unknown: { key: string; error: BmadError }[];
}

/** Who is on the team, and from which files. */
export function assignSeats<File>(options: RosterOptions<File>): Roster<File> {
  const { module, named, sources, builtins, overrides } = options;
  const bases = new Map([...agentsIn(builtins, module), ...agentsIn(sources, module)]);
  const replacements = new Map(agentsIn(overrides, module));
  const found = new Set(agentNames(sources).map((name) => name.toLowerCase()));
  // An override that replaces nothing is an agent of the project's own.
  const core = new Set([...bases.keys(), ...[...replacements.keys()].filter((name) => !found.has(name))]);
  const seats = new Map<string, Seat<File>>([...core].map((name) => [name, { name, base: bases.get(name) }]));

  const unknown: Roster<File>["unknown"] = [];
  for (const key of named) {
    try {
      const name = seatName(key, module);
      seats.set(name, { name, key, base: core.has(key) ? bases.get(key) : findGuest(options, key, [...bases.keys()]) });
    } catch (error) {
      if (!isBmadError(error)) throw error;
      unknown.push({ key, error });
    }
  }
  return { seats: [...seats.values()].map((seat) => ({ ...seat, override: replacements.get(seat.name) })), unknown };
}

/** As the team of module `swarm` spells it: `swarm/Reviewer` is `reviewer`, and the guest `bmm/pm` is `bmm-pm`. */
export function seatName(typed: string, module: string): string {
  const name = typed.toLowerCase();
  return name.startsWith(`${module}/`) ? name.slice(module.length + 1) : name.replace("/", "-");
}

function agentNames({ resources }: AgentCatalog<unknown>): string[] {
  return resources.filter(({ kind }) => kind === "agent").map(({ name }) => name);
}

function agentsIn<File>(catalog: AgentCatalog<File>, wanted: string): [string, File][] {
  return catalog.resources
    .filter(({ kind, module }) => kind === "agent" && module.toLowerCase() === wanted)
    .map(({ module, name }) => [name.toLowerCase(), catalog.get(`${module}/${name}`, "agent")]);
}

function findGuest<File>({ sources, module }: RosterOptions<File>, key: string, team: string[]): File {
  try {
    // A member's settings are looked up by its own name, so another spelling of it would apply only in part.
    if (!team.includes(seatName(key, module))) return sources.get(key, "agent");
  } catch (error) {
    if (!isBmadError(error, "resource-not-found")) throw error;
  }
  const [likely] = suggest(key.slice(key.indexOf("/") + 1).toLowerCase(), [...team, ...agentNames(sources)]);
  const hint = likely
    ? `Did you mean ${likely}?`
    : "`bmad-swarm list agents` shows the names. One in ~/.bmad enters generated files only with `sources.personal: true`.";
  throw new BmadError("unknown-agent", `No agent is named "${key}".`, { hint });
}
