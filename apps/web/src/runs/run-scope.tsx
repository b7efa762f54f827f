import type { Entry, StatusResult } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { EpicOptions } from "../plan/epic-options.js";
import { Choice, Field } from "../ui/fields.js";
import { Segments } from "../ui/segments.js";

const ENTRIES: Record<Entry, string> = {
  idea: "An idea to develop",
  requirements: "Clear requirements",
  feature: "A feature",
  bug: "A bug to fix",
  explore: "A question to explore",
  refactor: "A refactoring",
};

/** The fields that say what a run takes on. */
export function RunScope({ status: { epics, stories } }: { status: StatusResult }): ReactNode {
  const [scope, setScope] = useState(stories.length > 0 ? "stories" : "request");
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
      {scope === "stories" ? (
        <>
          <Field label="Epic">
            <select key="epic" name="epic">
              <EpicOptions epics={epics} />
            </select>
          </Field>
          <Choice name="inOrder" label="Keep the written order" hint="For stories that name no prerequisites." />
        </>
      ) : (
        <>
          <Field label="What do you want?">
            <textarea name="request" rows={4} required placeholder="Add an export to CSV" />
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
        </>
      )}
    </>
  );
}
