import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { hasCode } from "../api/request.js";
import { Button } from "./button.js";
import { Problem } from "./notice.js";
import { StateIcon } from "./state.js";

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      <StateIcon state="working" quiet /> Loading…
    </p>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** While the server is away, the last answer stays, under the banner that says so. Any other failure replaces it. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error, refetch } = query;
  if (data !== undefined && (!error || hasCode(error, "unreachable"))) return children(data);
  if (!error) return <Loading />;
  const retry = <Button onClick={() => void refetch()}>Try again</Button>;
  return <Problem error={error} action={retry} />;
}
