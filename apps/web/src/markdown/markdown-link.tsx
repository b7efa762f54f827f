import { createContext, type ReactNode, use } from "react";
import { Link } from "react-router";

/** Keeps a document's anchors apart from the page's own ids. */
export const ANCHOR_PREFIX = "doc-";

/** Gives the page for a link from one document to another, if there is one. */
export const LinkResolver = createContext<(href: string) => string | undefined>(() => undefined);

/** Only a web address or a known document becomes a link. */
export function MarkdownLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  if (/^(https?:\/\/|mailto:)/i.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  const page = use(LinkResolver)(href);
  if (page) return <Link to={page}>{children}</Link>;
  return (
    <>
      {children} {href && <span className="muted">({href})</span>}
    </>
  );
}
