import type { ReactNode } from "react";

interface TableProps {
  heads: string[];
  className?: string;
  /** Its rows. */
  children: ReactNode;
}

export function Table({ heads, className, children }: TableProps): ReactNode {
  return (
    <table className={className}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
