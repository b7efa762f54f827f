import type { RunResult, StorySummary } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { Choice } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice } from "../ui/notice.js";

export function RebuildDialog({ stories, onClose }: { stories: StorySummary[]; onClose: () => void }): ReactNode {
  const place = usePlace();
  const navigate = useNavigate();
  const [chosen, setChosen] = useState(stories.map(({ id }) => id));
  function onStarted({ id }: RunResult): void {
    if (id !== null) void navigate(pageOf(place, "runs", id));
  }
  const start = useAction("POST", planApi(place, "runs"), onStarted, { withdrawable: true });
  return (
    <FormDialog
      title="Rebuild these stories?"
      description="A run brings each one's code and tests up to the new wording, on a branch of its own."
      action={start}
      toBody={() => ({ stale: true, stories: chosen })}
      submit="Start run"
      disabled={chosen.length === 0}
      onClose={onClose}
    >
      <fieldset>
        {stories.map(({ id, title, stale }) => (
          <Choice
            key={id}
            label={`${id} ${title}`}
            hint={!stale && "No evidence says which wording it was built to."}
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              setChosen(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
            }
          />
        ))}
      </fieldset>
      {start.data?.id === null && <Notice state="done" title="There is nothing to rebuild." />}
    </FormDialog>
  );
}
