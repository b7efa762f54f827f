import { BmadError, suggest } from "@bmad/core";
import { type Copy, identityOf } from "./copy.js";
import { type Resource, type ResourceKind, resourceKinds } from "./model.js";

export interface Winner {
  resource: Resource;
  copy: Copy;
  /** The position of its source; 0 is the highest. */
  rank: number;
}

/** The highest copy of each resource, given each source's copies, highest first. */
export function chooseWinners(sources: Copy[][]): Winner[] {
  const winners = new Map<string, Winner>();
  for (const [rank, copies] of sources.entries()) {
    for (const copy of copies) {
      const { kind, name, description, source, path, remote, commit } = copy;
      const module = source === "override" ? overriddenModule(copy, sources) : copy.module;
      const location = remote === undefined ? { source, path } : { source, path, remote, commit };
      const key = `${resourceKinds.indexOf(kind)}${identityOf({ kind, module, name })}`;
      const winner = winners.get(key);
      if (winner) winner.resource.shadows.push(location);
      else winners.set(key, { resource: { kind, module, name, description, ...location, shadows: [] }, copy, rank });
    }
  }
  return [...winners].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, winner]) => winner);
}

/** An override has only a name. It replaces the built-in of that name, or else the highest agent that has it. */
function overriddenModule(override: Copy, sources: Copy[][]): string {
  const name = override.name.toLowerCase();
  const namesakes = sources.flatMap((copies) =>
    copies.filter((copy) => copy !== override && copy.kind === "agent" && copy.name.toLowerCase() === name),
  );
  return (namesakes.find(({ source }) => source === "builtin") ?? namesakes[0] ?? override).module;
}

export type Lookup = (name: string, kind?: ResourceKind) => Winner;

export function createLookup(winners: Winner[]): Lookup {
  const byName = new Map<string, Winner[]>();
  for (const winner of winners) {
    for (const key of [winner.resource.name.toLowerCase(), idOf(winner).toLowerCase()]) {
      const known = byName.get(key);
      if (known) known.push(winner);
      else byName.set(key, [winner]);
    }
  }

  return (name, kind) => {
    const ofKind = ({ resource }: Winner): boolean => kind === undefined || resource.kind === kind;
    const matches = (byName.get(name.trim().toLowerCase()) ?? []).filter(ofKind);
    const highest = Math.min(...matches.map(({ rank }) => rank));
    const [winner, ...rivals] = matches.filter(({ rank }) => rank === highest);
    if (!winner) throw notFound(name, kind ?? "resource", winners.filter(ofKind));
    if (rivals.length > 0) throw ambiguous(name, [winner, ...rivals]);
    return winner;
  };
}

function idOf({ resource }: Winner): string {
  return `${resource.module}/${resource.name}`;
}

function notFound(name: string, noun: string, winners: Winner[]): BmadError {
  const bare = name.slice(name.lastIndexOf("/") + 1).toLowerCase();
  const names = winners.map(({ resource }) => resource.name);
  // Skills have long names, such as `bmad-agent-pm`, that people shorten to the last word.
  const likely = new Set([...names.filter((known) => known.endsWith(`-${bare}`)), ...suggest(bare, names)]);
  const ids = [...likely].flatMap((known) => winners.filter(({ resource }) => resource.name === known).map(idOf));
  const hint =
    ids.length > 0
      ? `Did you mean ${[...new Set(ids)].slice(0, 3).join(" or ")}?`
      : "List the resources to see their names.";
  return new BmadError("resource-not-found", `No ${noun} is named "${name}".`, { kind: "not-found", hint });
}

function ambiguous(name: string, matches: Winner[]): BmadError {
  const choices = matches.map((match) => `the ${match.resource.kind} ${idOf(match)}`).join(" or ");
  const ids = [...new Set(matches.map(idOf))];
  const hint = ids.length === matches.length ? `Use the full name: ${ids.join(" or ")}.` : "Say which kind you mean.";
  return new BmadError("ambiguous-resource", `"${name}" could be ${choices}.`, { kind: "usage", hint });
}
