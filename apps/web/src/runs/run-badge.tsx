import type { RunSummary } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Badge } from "../ui/state.js";

export function RunBadge({ run: { status, interrupted, merge } }: { run: RunSummary }): ReactNode {
  if (interrupted) return <Badge state="interrupted" />;
  return <Badge state={merge?.merged ? "merged" : status} />;
}
