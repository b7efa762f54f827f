import type { StreamChange, StreamDetail } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/action.js";
import { planApi, usePlace } from "../place.js";
import { Choice } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice } from "../ui/notice.js";
import { useShowChange } from "./remarks.js";

const BRANCH_CHOICES = [
  ["", "Remove them if nothing would be lost", "Otherwise nothing is archived, and you are told why."],
  ["merge", "Merge into the trunk first", "Then remove them."],
  ["keep", "Keep them", "They stay as they are."],
  ["delete", "Delete them", "Restore brings the commits back. A file that was never committed is never deleted."],
];

export function ArchiveDialog({ stream, onClose }: { stream: StreamDetail; onClose: () => void }): ReactNode {
  const place = usePlace();
  const show = useShowChange({ replace: true });
  const [outcome, setOutcome] = useState<string>();
  const archive = useAction<StreamChange>("POST", planApi(place, "archive"), (change) => {
    onClose();
    show(change);
  });
  const unfit = [
    outcome === "abandoned" && "merge",
    ...(stream.git.branch.state === "unmerged" ? ["", outcome === "merged" && "delete"] : []),
  ];
  const choices = BRANCH_CHOICES.filter(([value]) => !unfit.includes(value ?? ""));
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
        <Choice
          type="radio"
          name="outcome"
          value="merged"
          label="Merged"
          required
          onChange={() => setOutcome("merged")}
        />
        <Choice
          type="radio"
          name="outcome"
          value="abandoned"
          label="Abandoned"
          onChange={() => setOutcome("abandoned")}
        />
      </fieldset>
      {stream.git.branch.state !== "none" && (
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
