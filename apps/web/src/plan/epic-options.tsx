import type { StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";

/** The options of a `select` that narrows to one epic. The empty value means all of them. */
export function EpicOptions({ epics }: Pick<StatusResult, "epics">): ReactNode {
  return (
    <>
      <option value="">All epics</option>
      {epics.map(({ id, title }) => (
        <option key={id} value={id}>
          Epic {id}: {title}
        </option>
      ))}
    </>
  );
}
