import type { Diagnostic } from "@bmad/core";
import type { StreamChange } from "@bmad/sdk";
import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { cache } from "../api/cache.js";
import { useStream } from "../api/queries.js";
import { type Place, pageOf } from "../place.js";

const KEY = ["fixed", "remarks"];

/** Opens a stream that was just created, archived or restored. */
export function useShowChange({ replace }: { replace: boolean }): (change: StreamChange) => void {
  const navigate = useNavigate();
  return (change) => {
    cache.setQueryData(KEY, change);
    void navigate(pageOf({ project: change.project, stream: change.ref }), { replace });
  };
}

/** The diagnostics of that change, until the stream changes again. */
export function useRemarks(place: Place): Diagnostic[] {
  const change = useQuery<StreamChange | null>({ queryKey: KEY, queryFn: () => null, enabled: false }).data;
  const stream = useStream(place).data;
  const facts = ["folder", "status", "branch", "worktree"] as const;
  return change && stream && facts.every((fact) => change[fact] === stream[fact]) ? change.diagnostics : [];
}
