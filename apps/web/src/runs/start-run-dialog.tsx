import type { RunResult, StatusResult } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "../api/action.js";
import { useRunNotice } from "../api/connection.js";
import { useRuntimes } from "../api/queries.js";
import { NoAgent } from "../chat/no-agent.js";
import { pageOf, planApi, usePlace } from "../place.js";
import { dropDraft } from "../ui/draft.js";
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
  const draft = pageOf(place, "request");
  function onStarted({ id }: RunResult): void {
    if (id === null) return;
    dropDraft(draft);
    onClose();
    void navigate(pageOf(place, "runs", id));
  }
  const start = useAction("POST", planApi(place, "runs"), onStarted, { withdrawable: true });
  const [epic] = (start.variables as { epics: string[] } | undefined)?.epics ?? [];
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
      <RunScope status={status} draft={draft} />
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
      {start.isPending && (
        <Notice state="working" title={notice ?? "Preparing the run…"}>
          Close this, and nothing starts.
        </Notice>
      )}
      {start.data?.id === null && <Notice state="done" title={nothingToBuild(status, epic)} />}
    </FormDialog>
  );
}

function nothingToBuild({ stories }: StatusResult, epic: string | undefined): string {
  const open = stories.filter(
    (story) => story.epic === (epic ?? story.epic) && !["done", "dropped"].includes(story.status),
  );
  if (open.length === 0) return `${epic ? `Epic ${epic}` : "Every story"} is done, so there is nothing to build.`;
  return `What is left${epic ? ` of epic ${epic}` : ""} is on hold or waits to be merged, so there is nothing to build.`;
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
