import type { ReactNode } from "react";

function entriesOf(input: unknown): [string, unknown][] {
  return typeof input === "object" && input !== null ? Object.entries(input) : [["input", input]];
}

/** A tool call in a few words: its first parameter that is one line of text, such as a path or a command. */
export function subjectOf(input: unknown): string {
  const texts = entriesOf(input).flatMap(([, value]) => (typeof value === "string" ? value : []));
  return texts.find((text) => !text.includes("\n")) ?? texts[0] ?? "";
}

/** All of a tool's input, uncut. */
export function Parameters({ input }: { input: unknown }): ReactNode {
  return (
    <dl className="parameters">
      {entriesOf(input).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <pre className="output" tabIndex={0}>
              {typeof value === "string" ? value : JSON.stringify(value, null, 2)}
            </pre>
          </dd>
        </div>
      ))}
    </dl>
  );
}
