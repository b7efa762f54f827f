import "./documents.css";
import type { Artifact, StatusResult } from "@bmad/sdk";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Navigate, useParams } from "react-router";
import { useArtifacts, useStatus } from "../api/queries.js";
import { artifactPage, usePlace } from "../place.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Notice } from "../ui/notice.js";
import { useUrlState } from "../ui/url-state.js";
import { AllFindings } from "./all-findings.js";
import { DocumentList } from "./document-list.js";
import { DocumentView } from "./document-view.js";
import { documentOf, partsOf } from "./parts.js";

export function DocumentsPage(): ReactNode {
  const place = usePlace();
  const artifacts = useArtifacts(place);
  return (
    <Loaded query={useStatus(place)}>
      {({ phases }) => <Loaded query={artifacts}>{(files) => <Documents files={files} phases={phases} />}</Loaded>}
    </Loaded>
  );
}

function Documents({ files, phases }: { files: Artifact[]; phases: StatusResult["phases"] }): ReactNode {
  const place = usePlace();
  const path = useParams()["*"];
  const [wanted] = useUrlState("artifact");
  const documents = phases.flatMap(({ artifacts }) => artifacts);
  const named = documents.find((each) => (path ? each.path === path : each.id === wanted));
  const file = files.find((each) => each.path === path);
  // A document in parts may have no index, and its path is then its folder's.
  const [first] = named && !file ? partsOf(named, files) : [];
  if (named && first) return <Navigate to={artifactPage(place, named.id, first.path)} replace />;
  if (files.length === 0) {
    return (
      <Empty icon={FileText} title="No documents yet">
        Choose a phase on the overview to write the first one with an agent.
      </Empty>
    );
  }
  const document = file && documentOf(file, documents, wanted);
  return (
    <div className="documents">
      <DocumentList files={files} documents={documents} file={file} document={document} />
      {file && <DocumentView key={`${document?.id} ${file.path}`} file={file} files={files} document={document} />}
      {!path && <AllFindings files={files} />}
      {path && !file && <Notice state="warning" title={`This plan has no document ${path}.`} />}
    </div>
  );
}
