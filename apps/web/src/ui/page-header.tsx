import type { ReactNode } from "react";

interface PageHeaderProps {
  title: string;
  /** What the page belongs to. */
  above?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, above, children }: PageHeaderProps): ReactNode {
  return (
    <header className="page-header">
      <title>{`${title} · bmad-swarm`}</title>
      <h1>
        {above && <span className="above">{above} / </span>}
        {title}
      </h1>
      <div className="row">{children}</div>
    </header>
  );
}
