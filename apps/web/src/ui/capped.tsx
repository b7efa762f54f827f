import type { ReactNode } from "react";
import { useUrlState } from "./url-state.js";

interface CappedProps<Item> {
  /** Tells it from the page's other lists, in the URL. */
  name: string;
  items: Item[];
  limit: number;
  className: string;
  children: (item: Item, index: number) => ReactNode;
}

/** A list that shows its start, and the rest on request. */
export function Capped<Item>({ name, items, limit, className, children }: CappedProps<Item>): ReactNode {
  const [showsAll, setShowsAll] = useUrlState(`all-${name}`);
  return (
    <>
      <ul className={className}>{(showsAll ? items : items.slice(0, limit)).map(children)}</ul>
      {items.length > limit && (
        <button type="button" className="link more" onClick={() => setShowsAll(showsAll ? "" : "1")}>
          {showsAll ? "Show fewer" : `Show all ${items.length}`}
        </button>
      )}
    </>
  );
}
