import { diffWordsWithSpace } from "diff";
import type { ReactNode } from "react";

/** The old wording above the new, with the words that differ marked in each. */
export function Rewording({ before, after }: { before: string | null; after: string | null }): ReactNode {
  const parts = diffWordsWithSpace(before ?? "", after ?? "");
  const isMarked = before !== null && after !== null;
  return (
    <dl className="facts rewording">
      {before !== null && (
        <>
          <dt>Was</dt>
          <dd>
            {parts.map(
              ({ value, added, removed }, index) =>
                !added && (removed && isMarked ? <del key={index}>{value}</del> : value),
            )}
          </dd>
        </>
      )}
      {after !== null && (
        <>
          <dt>Now</dt>
          <dd>
            {parts.map(
              ({ value, added, removed }, index) =>
                !removed && (added && isMarked ? <ins key={index}>{value}</ins> : value),
            )}
          </dd>
        </>
      )}
    </dl>
  );
}
