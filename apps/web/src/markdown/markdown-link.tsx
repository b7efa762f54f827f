import { createContext, type ReactNode, use } from "react";
import { Link } from "react-router";

/** Keeps a document's anchors apart from the page's own ids. */
export const ANCHOR_PREFIX = "doc-";

/** Gives the page for a link from one document to another, if there is one. */
export const LinkResolver = createContext<(href: string) => string | undefined>(() => undefined);

/** Only a web address or a known document becomes a link. Any address but a known document's is shown. */
export function MarkdownLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const page = use(LinkResolver)(href);
  if (page) return <Link to={page}>{children ?? href}</Link>;
  const isSpelledOut =
    typeof children === "string" && href.replace(/^(https?:\/\/|mailto:)/, "") === children.replace(/^https?:\/\//, "");
  return (
    <>
      {/^(https?:\/\/|mailto:)/i.test(href) ? (
        <a href={href} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        children
      )}
      {href && !isSpelledOut && <span className="muted"> ({href})</span>}
    </>
  );
}
