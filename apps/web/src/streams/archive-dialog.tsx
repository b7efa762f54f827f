import type { StreamChange, StreamDetail } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { Choice } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice } from "../ui/notice.js";

const BRANCH_CHOICES = [
  ["", "Remove them if nothing would be lost", "Otherwise nothing is archived, and you are told why."],
  ["merge", "Merge into the trunk first", "Then remove them."],
  ["keep", "Keep them", "They stay as they are."],
  ["delete", "Delete them, with any unmerged commits", "A file that was never committed is never deleted."],
];

export function ArchiveDialog({ stream, onClose }: { stream: StreamDetail; onClose: () => void }): ReactNode {
  const place = usePlace();
  const navigate = useNavigate();
  const archive = useAction<StreamChange>("POST", planApi(place, "archive"), ({ diagnostics }) => {
    onClose();
    void navigate(pageOf(place), { state: diagnostics, replace: true });
  });
  const choices = BRANCH_CHOICES.filter(([value]) => value || stream.git.branch.state !== "unmerged");
  return (
    <FormDialog
      title={`Archive ${stream.name}`}
      description="Its documents are kept, and you can restore it."
      action={archive}
      toBody={(fields) => ({ outcome: fields.text("outcome"), unmerged: fields.text("unmerged") })}
      submit="Archive stream"
      onClose={onClose}
    >
      <fieldset>
        <legend>How did it end?</legend>
        <Choice type="radio" name="outcome" value="merged" label="Merged" required />
        <Choice type="radio" name="outcome" value="abandoned" label="Abandoned" />
      </fieldset>
      {stream.branch !== null && (
        <fieldset>
          <legend>Its branch and worktree</legend>
          <Notice state={stream.git.branch.state} title={stream.git.branch.reason} />
          {choices.map(([value, label, hint]) => (
            <Choice
              key={value}
              type="radio"
              name="unmerged"
              required
              defaultChecked={!value}
              {...{ value, label, hint }}
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}
