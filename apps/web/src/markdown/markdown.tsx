import { withoutBom } from "@bmad/core";
import "./markdown.css";
import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components, type Options } from "react-markdown";
import rehypeSlug from "rehype-slug";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import { CodeBlock } from "./code-block.js";
import { directions } from "./directions.js";
import { ANCHOR_PREFIX, MarkdownLink } from "./markdown-link.js";
import { showAll, spellInvisible } from "./show-all.js";
import { sourceLines } from "./source-lines.js";

/** Past this, parsing would hold up the page for seconds. */
const MAX_CHARACTERS = 1_000_000;

const COMPONENTS: Components = {
  a: ({ href = "", children }) => <MarkdownLink href={href}>{children}</MarkdownLink>,
  // To fetch an image would tell its host who reads the document.
  img: ({ src, alt }) => <MarkdownLink href={typeof src === "string" ? src : ""}>[Image: {alt}]</MarkdownLink>,
  input: ({ checked }) => <input type="checkbox" checked={checked} disabled aria-label={checked ? "Done" : "Open"} />,
  // The page has its own h1.
  h1: ({ node: _node, ...props }) => <h2 className="title" {...props} />,
  pre: CodeBlock,
  table: ({ node: _node, ...props }) => <table tabIndex={0} {...props} />,
};

const AS_DOCUMENT: Options = {
  remarkPlugins: [remarkGfm, remarkFrontmatter, showAll],
  rehypePlugins: [[rehypeSlug, { prefix: ANCHOR_PREFIX }], sourceLines, directions],
};
const AS_MESSAGE: Options = { remarkPlugins: [remarkGfm, showAll], rehypePlugins: [directions] };

/** HTML in the text is shown as text. A `document` has front matter, anchors and line numbers. */
export const Markdown = memo(function Markdown({ text, document }: { text: string; document?: boolean }): ReactNode {
  if (text.length > MAX_CHARACTERS) return <pre className="output">{text}</pre>;
  return (
    <div className="markdown">
      {/* MarkdownLink judges each address, and needs to see a bad one to show it as text. */}
      <ReactMarkdown components={COMPONENTS} urlTransform={(url) => url} {...(document ? AS_DOCUMENT : AS_MESSAGE)}>
        {spellInvisible(withoutBom(text))}
      </ReactMarkdown>
    </div>
  );
});
