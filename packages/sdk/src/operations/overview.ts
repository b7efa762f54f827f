import { deriveOverview, NO_PAST, type Overview, overviewAsMarkdown } from "@bmad/runner";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { runChoice } from "../context/runs/choose-run.js";
import { overviewOf } from "../context/runs/waiting-work.js";

/** Where the whole product stands, across runs. With an `id`, that is on the branch which that run was cut from. */
export const overview = defineOperation(
  runChoice,
  async (host, input): Promise<{ overview: Overview; markdown: string }> => {
    const { project, stream, stored } = await openContext(host, input.stream);
    const found = await overviewOf(host, project, stream, { stored, run: input.id });
    const sections = found.overview ?? deriveOverview({ own: stored, past: NO_PAST });
    return { overview: sections, markdown: overviewAsMarkdown("Where things stand", sections) };
  },
);
