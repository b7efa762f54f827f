import type { StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";

/** The options of a `select` that narrows to one epic: each that has a story. The empty value means all of them. */
export function EpicOptions({ epics, stories }: Pick<StatusResult, "epics" | "stories">): ReactNode {
  const ids = [...new Set(stories.map(({ epic }) => epic))].filter(Boolean);
  const titles = new Map(epics.map(({ id, title }) => [id, title]));
  return (
    <>
      <option value="">All epics</option>
      {ids
        .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
        .map((id) => (
          <option key={id} value={id}>
            {titles.get(id) ? `Epic ${id}: ${titles.get(id)}` : `Epic ${id}`}
          </option>
        ))}
    </>
  );
}
