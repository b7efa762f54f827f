import type { ReactNode } from "react";

/** One of the server's sentences, which put commands in backticks. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split(/`([^`\n]+)`/).map((piece, index) =>
    index % 2 ? (
      <code key={index} className="whole">
        {piece}
      </code>
    ) : (
      piece
    ),
  );
}
