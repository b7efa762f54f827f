import { type ReactNode, useState } from "react";

interface FoldProps {
  icon: ReactNode;
  title: string;
  subject: string;
  children: ReactNode;
}

/** One line that opens. What it holds is rendered only then, since a transcript has hundreds. */
export function Fold({ icon, title, subject, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {icon} <b>{title}</b> <span className="grow clip muted">{subject}</span>
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
