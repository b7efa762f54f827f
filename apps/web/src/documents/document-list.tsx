import type { Artifact, StatusResult } from "@bmad/sdk";
import { type ReactNode, useState } from "react";
import { Link, NavLink } from "react-router";
import { documentPage, pageOf, usePlace } from "../place.js";
import { fileName, words } from "../ui/format.js";
import { NoMatch } from "../ui/search-box.js";
import { StateIcon } from "../ui/state.js";

interface DocumentListProps {
  files: Artifact[];
  phases: StatusResult["phases"];
  current: Artifact | undefined;
}

/** The method's documents by name, with the parts of the open one, and then every other file. */
export function DocumentList({ files, phases, current }: DocumentListProps): ReactNode {
  const place = usePlace();
  const [filter, setFilter] = useState("");
  const documents = phases.flatMap(({ artifacts }) => artifacts);
  const others = files.filter(({ path, kind }) => !documents.some((each) => each.path === path || each.id === kind));
  // A story's file is named `32-4-…` or `32.4.story.md`.
  const loosely = (text: string): string => text.toLowerCase().replaceAll(".", "-");
  const found = others.filter(({ path }) => loosely(path).includes(loosely(filter).replace(/^story\s+/, "")));
  const fileLink = ({ path }: Artifact, className?: string): ReactNode => (
    <Link
      key={path}
      to={documentPage(place, path)}
      title={path}
      className={className}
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
              <Link to={documentPage(place, path)} aria-current={path === current?.path && "page"}>
                <StateIcon state={state} /> {words(title)}
              </Link>
              {current?.kind === id &&
                files.filter((file) => file.kind === id && file.path !== path).map((file) => fileLink(file, "nested"))}
            </div>
          ),
      )}
      {others.length > 0 && <p className="eyebrow">Other files</p>}
      {others.length > 12 && (
        <input
          type="search"
          aria-label="Find a file"
          placeholder="Find a file"
          onChange={({ target }) => setFilter(target.value.toLowerCase())}
        />
      )}
      {found.toSorted((a, b) => a.path.localeCompare(b.path, "en", { numeric: true })).map((file) => fileLink(file))}
      {filter && found.length === 0 && <NoMatch what="file" />}
    </nav>
  );
}
