import type { Artifact } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { Link, NavLink } from "react-router";
import { artifactPage, documentPage, pageOf, usePlace } from "../place.js";
import { fileName, words } from "../ui/format.js";
import { matchesWords } from "../ui/search.js";
import { NoMatch } from "../ui/search-box.js";
import { StateIcon } from "../ui/state.js";
import { documentOf, type PlanDocument, partsOf } from "./parts.js";

interface DocumentListProps {
  files: Artifact[];
  documents: PlanDocument[];
  /** The open file, and the document that it is shown as. */
  file: Artifact | undefined;
  document: PlanDocument | undefined;
}

/** The method's documents by name, with the parts of the open one, and then every other file. */
export function DocumentList({ files, documents, file: current, document: open }: DocumentListProps): ReactNode {
  const place = usePlace();
  const [filter, setFilter] = useState("");
  const others = files.filter((file) => !documentOf(file, documents, ""));
  // A story's file is named `32-4-…` or `32.4.story.md`, and a number is not to be split into words.
  const loosely = (text: string): string => text.replace(/(?<=\d)[.-](?=\d)/g, "x");
  const found = others.filter(({ path }) => matchesWords(loosely(filter.replace(/^story\s+/i, "")), loosely(path)));
  const fileLink = ({ path }: Artifact, parent?: PlanDocument): ReactNode => (
    <Link
      key={path}
      to={parent ? artifactPage(place, parent.id, path) : documentPage(place, path)}
      title={path}
      className={parent && "nested"}
      aria-current={path === current?.path && "page"}
    >
      <span className="clip">{fileName(path)}</span>
    </Link>
  );
  return (
    <nav className="navigation document-list" aria-label="Documents">
      <NavLink to={pageOf(place, "documents")} end>
        All findings
      </NavLink>
      <p className="eyebrow">The plan</p>
      {documents.map(
        ({ id, title, path, state }) =>
          path && (
            <div key={id}>
              <Link to={artifactPage(place, id)} aria-current={id === open?.id && path === current?.path && "page"}>
                <StateIcon state={state} /> {words(title)}
              </Link>
              {id === open?.id && partsOf(open, files).map((file) => file.path !== path && fileLink(file, open))}
            </div>
          ),
      )}
      {others.length > 0 && <p className="eyebrow">Other files</p>}
      {others.length > 12 && (
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {found.toSorted((a, b) => a.path.localeCompare(b.path, "en", { numeric: true })).map((file) => fileLink(file))}
      {filter && found.length === 0 && <NoMatch what="file" />}
    </nav>
  );
}
