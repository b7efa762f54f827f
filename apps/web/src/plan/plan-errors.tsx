import type { Diagnostic } from "@bmad/core";
import type { ReactNode } from "react";
import { documentPage, usePlace } from "../place.js";
import { Findings } from "../ui/findings.js";
import { Notice } from "../ui/notice.js";

/** Above a view that is derived from files which could not be read as they were meant. */
export function PlanErrors({ diagnostics }: { diagnostics: Diagnostic[] }): ReactNode {
  const place = usePlace();
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return null;
  return (
    <Notice state="error" title="The plan has errors, so what is shown here may be wrong.">
      <Findings findings={errors} linkTo={(file, line) => documentPage(place, file, line)} />
    </Notice>
  );
}
