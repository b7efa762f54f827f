import type { Artifact } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useArtifact, useChecks } from "../api/queries.js";
import { SourceSwitch } from "../markdown/source.js";
import { artifactPage, documentPage, usePlace } from "../place.js";
import { Findings } from "../ui/findings.js";
import { Loaded } from "../ui/loaded.js";
import { useUrlState } from "../ui/url-state.js";
import { Approval } from "./approval.js";
import { DocumentText } from "./document-text.js";
import { type PlanDocument, partsOf } from "./parts.js";

interface DocumentViewProps {
  file: Artifact;
  files: Artifact[];
  /** The method's document that the file is, or is a part of. */
  document: PlanDocument | undefined;
}

export function DocumentView({ file, files, document }: DocumentViewProps): ReactNode {
  const place = usePlace();
  const [view, setView] = useUrlState("view");
  const checks = useChecks(place);
  const text = useArtifact(place, file.path);
  const isMarkdown = /\.(md|markdown)$/i.test(file.path);
  const parts = document ? partsOf(document, files) : [file];
  const kind = file.kinds.find((each) => each === document?.id) ?? null;
  const linkTo = (path: string, line?: number): string =>
    document ? artifactPage(place, document.id, path, line) : documentPage(place, path, line);
  const findings = (checks.data?.diagnostics ?? []).filter(
    (finding) => finding.file === document?.path || parts.some(({ path }) => path === finding.file),
  );
  return (
    <div className="document">
      <aside className="card pad stack" aria-label="Gate">
        {document && (
          <Approval
            document={document}
            kind={kind}
            fingerprint={text.error ? null : text.data?.fingerprints[document.id]}
          />
        )}
        <Loaded query={checks}>
          {() => (findings.length > 0 ? <h2>Findings</h2> : <p className="muted">No findings.</p>)}
        </Loaded>
        <Findings findings={findings} linkTo={linkTo} />
      </aside>
      <article className="card">
        <header>
          <small className="grow wide">{file.path}</small>
          {isMarkdown && <SourceSwitch view={view} onChange={setView} />}
        </header>
        <Loaded query={text}>
          {({ content }) => (
            <DocumentText
              path={file.path}
              content={content}
              files={files}
              findings={findings.filter((finding) => finding.file === file.path)}
              asSource={!isMarkdown || view === "source"}
            />
          )}
        </Loaded>
      </article>
    </div>
  );
}
