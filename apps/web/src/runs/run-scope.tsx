import type { Entry, StatusResult } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { EpicOptions } from "../plan/epic-options.js";
import { useDraft } from "../ui/draft.js";
import { Choice, Field } from "../ui/fields.js";
import { Segments } from "../ui/segments.js";

const ENTRIES: Record<Entry, string> = {
  idea: "An idea to develop",
  requirements: "Clear requirements",
  feature: "A feature",
  change: "A small change",
  bug: "A bug to fix",
  explore: "A question to explore",
  refactor: "A refactoring",
};

/** The fields that say what a run takes on. */
export function RunScope({ status: { epics, stories }, draft }: { status: StatusResult; draft: string }): ReactNode {
  const [request, setRequest] = useDraft(draft);
  const [scope, setScope] = useState(stories.length > 0 && !request ? "stories" : "request");
  return (
    <>
      {stories.length > 0 && (
        <Segments
          label="What to build"
          value={scope}
          onChange={setScope}
          options={[
            ["stories", "Unfinished stories"],
            ["request", "A new request"],
          ]}
        />
      )}
      {/* The other tab keeps what was entered, and sends none of it. */}
      <fieldset className="stack" hidden={scope !== "stories"} disabled={scope !== "stories"}>
        <Field label="Epic">
          <select name="epic">
            <EpicOptions epics={epics} stories={stories} />
          </select>
        </Field>
        <Choice name="inOrder" label="Keep the written order" hint="For stories that name no prerequisites." />
      </fieldset>
      <fieldset className="stack" hidden={scope !== "request"} disabled={scope !== "request"}>
        <Field label="What do you want?">
          <textarea
            name="request"
            rows={4}
            required
            placeholder="Add an export to CSV"
            value={request}
            onChange={({ target }) => setRequest(target.value)}
          />
        </Field>
        <Field label="Kind of work">
          <select name="entry">
            <option value="">Let the agent judge</option>
            {Object.entries(ENTRIES).map(([entry, text]) => (
              <option key={entry} value={entry}>
                {text}
              </option>
            ))}
          </select>
        </Field>
      </fieldset>
    </>
  );
}
