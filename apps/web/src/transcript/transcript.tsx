import "./transcript.css";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { Markdown } from "../markdown/markdown.js";
import { Prose } from "../ui/prose.js";
import { StateIcon, toneOf } from "../ui/state.js";
import { Fold } from "./fold.js";
import type { Item } from "./items.js";
import { Parameters, subjectOf } from "./parameters.js";

export function Transcript({ items }: { items: Item[] }): ReactNode {
  return items.map((item, index) => <Entry key={index} item={item} />);
}

function Entry({ item }: { item: Item }): ReactNode {
  switch (item.type) {
    case "user":
      return (
        <p className="said">
          <span className="unseen">You: </span>
          {item.text}
        </p>
      );
    case "text":
      return <Markdown text={item.text} />;
    case "output":
      return <pre className="output">{withoutColours(item.text)}</pre>;
    case "brief":
      return (
        <Fold icon={<ScrollText />} title="Brief" subject="What the agent was told">
          <Markdown text={item.text} />
        </Fold>
      );
    case "tool":
      return (
        <Fold icon={<StateIcon state={item.state} />} title={item.name} subject={subjectOf(item.input)}>
          <Parameters input={item.input} />
          {item.output && <pre className="output">{withoutColours(item.output)}</pre>}
        </Fold>
      );
    case "note":
      return (
        <div className={`note ${toneOf(item.state)}`}>
          <StateIcon state={item.state} quiet />
          <p>
            <Prose>{item.text}</Prose>
          </p>
        </div>
      );
  }
}

function withoutColours(text: string): string {
  // oxlint-disable-next-line no-control-regex
  return text.replaceAll(/\u001B\[[\d;]*m/g, "");
}
