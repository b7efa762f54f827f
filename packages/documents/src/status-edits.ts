import type { Plan, Story, StoryStatus } from "./model.js";
import { setStoryFileStatus, setStoryStatus } from "./sprint/set-status.js";
import { setTicketStatus } from "./tickets/ticket-status.js";

export interface StatusEdit {
  path: string;
  /** Takes the file as it is, or `undefined` if there is none. Gives its new text, or `undefined` to leave it. */
  apply: (text: string | undefined) => string | undefined;
}

/**
 * The edits that give a story a status, in a plan of any format. They change that value and no other byte.
 * `sprintPath` is where a plan that needs a sprint file gets one. Where a tracker owns the status, there are none.
 */
export function statusEdits(plan: Plan, story: Story, status: StoryStatus, sprintPath: string): StatusEdit[] {
  const { ticket, storyFile } = story;
  if (ticket) {
    const awaitsPerson =
      status === "done" && story.doneCheckpoint && story.status !== "review" && story.status !== "done";
    const apply: StatusEdit["apply"] = (text) => setTicketStatus(text, ticket, awaitsPerson ? "review" : status);
    return ticket.tracked ? [] : [{ path: ticket.planPath, apply }];
  }
  const inSprint: StatusEdit = {
    path: plan.sprint?.path ?? sprintPath,
    apply: (text) => setStoryStatus(text, plan, story.id, status),
  };
  if (!storyFile) return [inSprint];
  return [
    inSprint,
    {
      path: storyFile.path,
      apply: (text) => (text === undefined ? text : setStoryFileStatus({ ...storyFile, text }, status)),
    },
  ];
}
