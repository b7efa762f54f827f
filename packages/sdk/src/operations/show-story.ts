import { BmadError, type Diagnostic } from "@bmad/core";
import { type Evidence, evidenceOf, type Place, type Requirement, requirementsOf, type Story } from "@bmad/documents";
import { staleStories } from "@bmad/gates";
import * as z from "zod";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";

export interface StoryDetail extends Pick<Story, "id" | "epic" | "title" | "status" | "criteria" | "hold"> {
  /** Where it is written: its own file first, then its place in the plan. */
  sources: Place[];
  requirements: Pick<Requirement, "id" | "text" | "file" | "line">[];
  staleReason: string | null;
  /** Those of the files that hold its status, which is then in doubt. */
  statusErrors: Diagnostic[];
  /** What a run recorded, if the story is built. */
  evidence: Evidence | null;
}

export const showStory = defineOperation(
  z.object({ story: z.string(), stream: z.string().optional() }),
  async (host, { story: id, stream }): Promise<StoryDetail> => {
    const { stored } = await openContext(host, stream);
    const story = stored.plan.stories.find((each) => each.id === id);
    if (!story) {
      const hint = "It may have been renumbered or removed.";
      throw new BmadError("unknown-story", `The plan has no story ${id}.`, { hint, kind: "not-found" });
    }
    const { epic, title, status, criteria, hold, storyFile, file, line } = story;
    const { ids } = requirementsOf(stored.plan, story);
    const own = storyFile && storyFile.path !== file ? [{ file: storyFile.path, line: 1 }] : [];
    const statusFiles = [stored.plan.sprint?.path, storyFile?.path, story.ticket?.planPath];
    return {
      id,
      epic,
      title,
      status,
      criteria,
      hold,
      sources: [...own, { file, line }],
      requirements: stored.plan.requirements
        .filter((requirement) => ids.includes(requirement.id))
        .map(({ id, text, file, line }) => ({ id, text, file, line })),
      staleReason: staleStories(stored).get(id) ?? null,
      evidence: evidenceOf(stored.plan, story, stored.evidence) ?? null,
      statusErrors: stored.diagnostics.filter(
        ({ severity, file }) => severity === "error" && file && statusFiles.includes(file),
      ),
    };
  },
);
