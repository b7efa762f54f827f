import { type ReactNode, useState } from "react";

interface CappedProps<Item> {
  items: Item[];
  limit: number;
  className: string;
  children: (item: Item, index: number) => ReactNode;
}

/** A list that shows its start, and the rest on request. */
export function Capped<Item>({ items, limit, className, children }: CappedProps<Item>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul className={className}>{(showsAll ? items : items.slice(0, limit)).map(children)}</ul>
      {items.length > limit && (
        <button type="button" className="link more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${items.length}`}
        </button>
      )}
    </>
  );
}
