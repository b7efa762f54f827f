import { counted } from "@bmad/core";
import type { Artifact } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useChecks } from "../api/queries.js";
import { documentPage, usePlace } from "../place.js";
import { Findings } from "../ui/findings.js";
import { Loaded } from "../ui/loaded.js";
import { Badge } from "../ui/state.js";

export function AllFindings({ files }: { files: Artifact[] }): ReactNode {
  const place = usePlace();
  const linkTo = (file: string, line?: number): string | undefined =>
    files.some(({ path }) => path === file) ? documentPage(place, file, line) : undefined;
  return (
    <Loaded query={useChecks(place)}>
      {({ ok, counts, diagnostics }) => (
        <section className="card">
          <header>
            <h2 className="grow">All findings</h2>
            {counts.warning > 0 && <Badge state="warning">{counted(counts.warning, "warning")}</Badge>}
            <Badge state={ok ? "passed" : "error"}>{ok ? "The gates pass" : counted(counts.error, "error")}</Badge>
          </header>
          <div className="pad stack">
            {diagnostics.length === 0 && <p className="muted">Nothing to correct. Choose a document to read it.</p>}
            <Findings findings={diagnostics} linkTo={linkTo} />
          </div>
        </section>
      )}
    </Loaded>
  );
}
