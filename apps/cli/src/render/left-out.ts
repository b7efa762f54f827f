import type { PlanResult } from "@bmad/sdk";
import { colors } from "./colors.js";
import { columns } from "./columns.js";
import { printable } from "./diagnostics.js";

/** The stories that a run leaves alone, those that wait for a person first. Empty if there are none. */
export function renderLeftOut(stories: PlanResult["leftOut"] = [], limit = Infinity): string {
  const held = stories.filter(({ cause }) => cause !== "dependency");
  const all = [...held, ...stories.filter(({ cause }) => cause === "dependency")];
  if (all.length === 0) return "";
  const rows = all.slice(0, limit).map(({ id, title, cause, reason, file, line }) => {
    const place = cause === "dependency" ? "" : colors.dim(printable(` ${file}:${line}`));
    return [printable(id), `${printable(`${title}. ${reason}`)}${place}`];
  });
  return [
    colors.bold("Waiting for a person"),
    columns(rows, "  "),
    all.length > limit && colors.dim(`  and ${all.length - limit} more`),
    held[0] && printable(`To go on with one as it is, name it: bmad-swarm run --story ${held[0].id}`),
  ]
    .filter(Boolean)
    .join("\n");
}
