import type { Hold, Place, Story, StoryStatus } from "../model.js";
import { groupBy } from "../text/collections.js";
import { listField, textField } from "./fields.js";
import { placeOf } from "./folder.js";
import { containerStatus } from "./ticket-status.js";
import type { Container, Tree, TreeTicket } from "./tree.js";

type Prerequisites = Pick<Story, "dependencies" | "dependenciesAt" | "hold">;

/** Resolves a ticket's `after`, and its epic's. A name that means nothing is kept, for `check` to report. */
export function prerequisiteReader(
  tree: Tree,
  statuses: ReadonlyMap<string, StoryStatus>,
): (ticket: TreeTicket) => Prerequisites {
  const members = groupBy(tree.tickets, ({ container }) => container.path);
  const targets = new Map<string, TreeTicket | Container>();
  for (const epic of tree.epics) targets.set(textField(epic.header, "tracker_id"), epic).set(epic.name, epic);
  for (const ticket of tree.tickets) {
    const { id, number, own, container } = ticket;
    targets.set(textField(own, "tracker_id"), ticket);
    if (container.id) targets.set(id, ticket);
    for (const name of [number, own?.stem, own && `${own.stem}.md`]) targets.set(`${container.path}/${name}`, ticket);
  }

  function find(name: string | number, { path }: Container): TreeTicket | Container | undefined {
    const sibling = targets.get(`${path}/${name}`);
    return Number.isInteger(name) ? sibling : (sibling ?? targets.get(`${name}`.trim()));
  }

  /** The stories that it stands for, and why no run could meet it. */
  function expand(name: string | number, container: Container): { ids: string[]; obstacle?: string } {
    const target = find(name, container);
    if (!target) return { ids: [Number.isInteger(name) && container.id ? `${container.id}.${name}` : `${name}`] };
    if ("container" in target) {
      return {
        ids: [target.id],
        obstacle: statuses.get(target.id) === "dropped" ? `story ${target.id}, which was dropped` : undefined,
      };
    }
    const all = (members.get(target.path) ?? []).map(({ id }) => id);
    const closed = containerStatus(target);
    if (closed === "done") return { ids: all.filter((id) => statuses.get(id) === "done") };
    const ids = all.filter((id) => statuses.get(id) !== "dropped");
    const why = closed === "dropped" ? "was dropped" : ids.length === 0 && "has no stories yet";
    return { ids, obstacle: why ? `epic ${target.id}, which ${why}` : undefined };
  }

  return ({ entry, own, container }) => {
    const source = own ?? entry;
    const { description, header } = container;
    const declared: [(string | number)[], Place][] = [];
    if (source) declared.push([listField(source, "after"), placeOf(source, "after")]);
    if (container.id && description && header) {
      declared.push([listField(header, "after"), { file: description.path, line: header.lineOf("after") }]);
    }
    const places = new Map<string, Place>();
    let hold: Hold | undefined;
    for (const [names, place] of declared) {
      for (const { ids, obstacle } of names.map((name) => expand(name, container))) {
        for (const id of ids) if (!places.has(id)) places.set(id, place);
        if (obstacle) hold ??= { kind: "prerequisite", reason: `It comes after ${obstacle}.`, ...place };
      }
    }
    return { dependencies: [...places.keys()], dependenciesAt: [...places.values()], hold };
  };
}
