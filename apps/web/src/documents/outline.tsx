import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { useUrlState } from "../ui/url-state.js";

/** A shorter document is as quick to scroll through. */
const MIN_HEADINGS = 12;

interface Heading {
  line?: string;
  title: string;
}

/** Lists the headings that `content` was rendered to. */
export function Outline({
  container,
  content,
}: {
  container: RefObject<HTMLElement | null>;
  content: string;
}): ReactNode {
  const [headings, setHeadings] = useState<Heading[]>([]);
  const [, goTo] = useUrlState("line");
  useEffect(() => {
    const found = [...(container.current?.querySelectorAll<HTMLElement>(":is(h2, h3)[data-line]") ?? [])];
    setHeadings(
      found.map(({ dataset, tagName, textContent }) => ({
        line: dataset.line,
        title: `${tagName === "H3" ? "\u2003" : ""}${textContent}`,
      })),
    );
  }, [container, content]);
  if (headings.length < MIN_HEADINGS) return null;
  return (
    <div className="outline">
      <select aria-label="Go to a section" onChange={({ target }) => goTo(target.value)}>
        <option value="1">Go to a section</option>
        {headings.map(({ line, title }) => (
          <option key={line} value={line}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}
