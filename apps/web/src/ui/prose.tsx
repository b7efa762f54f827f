import type { ReactNode } from "react";
import { directionOf } from "./direction.js";

/** A longer command would not fit a phone's line, and would leave the mark after it on a line of its own. */
const MAX_WHOLE = 32;

/** One of the server's sentences, which put commands in backticks. */
export function Prose({ children }: { children: string }): ReactNode {
  const pieces = children.split(/`([^`\n]+)`/).map((piece, index) =>
    index % 2 ? (
      <code key={index} className={piece.length <= MAX_WHOLE ? "whole" : undefined}>
        {piece}
      </code>
    ) : (
      piece
    ),
  );
  return directionOf(children) ? <bdi dir="rtl">{pieces}</bdi> : pieces;
}
