import type { RunResult, StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { useRunNotice } from "../api/connection.js";
import { useRuntimes } from "../api/queries.js";
import { NoAgent } from "../chat/no-agent.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { Choice, Field, type Fields } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";
import { Notice, Problem } from "../ui/notice.js";
import { RunScope } from "./run-scope.js";

export function StartRunDialog({ status, onClose }: { status: StatusResult; onClose: () => void }): ReactNode {
  const place = usePlace();
  const navigate = useNavigate();
  const notice = useRunNotice(place.project);
  const runtimes = useRuntimes(place.project);
  const agents = runtimes.data?.runtimes.filter(({ available }) => available);
  const start = useAction<RunResult>("POST", planApi(place, "runs"), ({ id }) => {
    if (id === null) return;
    onClose();
    void navigate(pageOf(place, "runs", id));
  });
  return (
    <FormDialog
      title="Start a run"
      description="Agents work on a branch of their own. Your checkout changes only when you merge."
      action={start}
      toBody={toBody}
      submit="Start run"
      disabled={agents?.length === 0}
      onClose={onClose}
    >
      <Problem error={runtimes.error} />
      {agents?.length === 0 && <NoAgent query={runtimes} />}
      <RunScope status={status} />
      <div className="columns">
        <Field label="Coding agent">
          <select name="runtime">
            <option value="">The project's choice</option>
            {agents?.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Budget in US dollars">
          <input type="number" name="budget" min={0} step="any" placeholder="As in swarm.yaml" />
        </Field>
      </div>
      <Choice name="merge" label="Merge when all of it has passed" />
      {start.isPending && <Notice state="working" title={notice ?? "Preparing the run…"} />}
      {start.data?.id === null && <Notice state="done" title="Every story is done, so there is nothing to build." />}
    </FormDialog>
  );
}

function toBody({ text, number, all, has }: Fields): object {
  return {
    request: text("request"),
    entry: text("entry"),
    epics: all("epic"),
    inOrder: has("inOrder"),
    runtime: text("runtime"),
    budgetUsd: number("budget"),
    merge: has("merge"),
  };
}
