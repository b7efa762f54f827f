import type { ReactNode } from "react";
import { useUrlState } from "./url-state.js";

export function SearchBox({ label }: { label: string }): ReactNode {
  const [text, setText] = useUrlState("q");
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      defaultValue={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
}

export function NoMatch({ what }: { what: string }): ReactNode {
  return (
    <p className="pad muted" role="status">
      No {what} matches.
    </p>
  );
}

/** Tells whether any of the texts holds what is typed in the page's search box. */
export function useSearch(): (...texts: string[]) => boolean {
  const wanted = useUrlState("q")[0].trim().toLowerCase();
  return (...texts) => texts.some((text) => text.toLowerCase().includes(wanted));
}
