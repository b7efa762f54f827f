import { type ReactNode, useEffect, useRef } from "react";
import { useLocation, useNavigationType } from "react-router";
import { matchesWords } from "./search.js";
import { useUrlState } from "./url-state.js";

export function SearchBox({ label }: { label: string }): ReactNode {
  const [text, setText] = useUrlState("q");
  const box = useRef<HTMLInputElement>(null);
  const { key: visit } = useLocation();
  const isFromHistory = String(useNavigationType()) === "POP";
  // The address lags behind the keys, so the box follows it only when a link or the Back button has changed it.
  useEffect(() => {
    if (box.current && (isFromHistory || box.current !== document.activeElement)) box.current.value = text;
  }, [visit]);
  return (
    <input
      ref={box}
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

/** Tells whether the texts hold what is typed in the page's search box. */
export function useSearch(): (...texts: string[]) => boolean {
  const [typed] = useUrlState("q");
  return (...texts) => matchesWords(typed, ...texts);
}
