import type { RuntimesResult } from "@bmad/sdk";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";

export function NoAgent({ query }: { query: UseQueryResult<RuntimesResult> }): ReactNode {
  return (
    <Notice state="warning" title="This needs a coding agent, and none was found.">
      <ul className="stack tight">
        {query.data?.runtimes.map(
          ({ name, title, problem }) =>
            problem && (
              <li key={name}>
                <b>{title}:</b> <Prose>{problem.hint}</Prose>
              </li>
            ),
        )}
        <li>
          <Button disabled={query.isFetching} onClick={() => void query.refetch()}>
            Check again
          </Button>
        </li>
      </ul>
    </Notice>
  );
}
