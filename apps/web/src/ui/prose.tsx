import type { ReactNode } from "react";
import { directionOf } from "./direction.js";

/** One of the server's sentences, which put commands in backticks. */
export function Prose({ children }: { children: string }): ReactNode {
  const pieces = children.split(/`([^`\n]+)`/).map((piece, index) =>
    index % 2 ? (
      <code key={index} className="whole">
        {piece}
      </code>
    ) : (
      piece
    ),
  );
  return directionOf(children) ? <bdi dir="rtl">{pieces}</bdi> : pieces;
}
