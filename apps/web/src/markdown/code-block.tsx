import type { Element } from "hast";
import type { ComponentProps, ReactNode } from "react";
import { Coloured } from "./coloured.js";
import { Diagram } from "./diagram.js";

export function CodeBlock({ node, children, ...props }: ComponentProps<"pre"> & { node?: Element }): ReactNode {
  const { properties, children: [text] = [] } = (node?.children[0] as Element | undefined) ?? {};
  const language = /language-(\S+)/.exec(String(properties?.className))?.[1]?.toLowerCase();
  const code = text?.type === "text" ? text.value : "";
  const block = (
    <pre tabIndex={0} {...props}>
      {language && language !== "mermaid" ? (
        <code>
          <Coloured language={language} code={code} />
        </code>
      ) : (
        children
      )}
    </pre>
  );
  return language === "mermaid" ? <Diagram source={code}>{block}</Diagram> : block;
}
