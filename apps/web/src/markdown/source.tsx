import "./markdown.css";
import type { ReactNode } from "react";
import { Segments } from "../ui/segments.js";
import { spellInvisible } from "./show-all.js";

/** Past this, one element for each line would hold up the page. */
const MAX_NUMBERED_LINES = 20_000;

export function Source({ content }: { content: string }): ReactNode {
  if (content.includes("\0")) return <p className="muted">This file is not text.</p>;
  const lines = spellInvisible(content).split(/\r?\n/);
  return (
    <pre className="source">
      {lines.length > MAX_NUMBERED_LINES
        ? content
        : lines.map((text, index) => (
            <span key={index} data-line={index + 1}>
              {text}
              {"\n"}
            </span>
          ))}
    </pre>
  );
}

/** `view` is `source`, or empty for the formatted text. */
export function SourceSwitch({ view, onChange }: { view: string; onChange: (view: string) => void }): ReactNode {
  return (
    <Segments
      label="Show as"
      value={view}
      onChange={onChange}
      options={[
        ["", "Formatted"],
        ["source", "Source"],
      ]}
    />
  );
}
