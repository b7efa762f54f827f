import type { Nodes, Paragraph, PhrasingContent, Root, RootContent, Table, Text } from "mdast";
import { SKIP, visit } from "unist-util-visit";

/**
 * Markdown drops some of its source when it is rendered, but an agent reads it all. So that what a person approves is
 * what is built, this puts each such part on the page, where it stands in the source.
 */
export function showAll(): (tree: Root, file: { toString(): string }) => void {
  return (tree, file) => {
    const source = file.toString();
    visit(tree, (node, index, parent) => {
      if (node.type === "table") keepExtraCells(node);
      const replacement = replacementOf(node, source.slice(node.position?.start.offset, node.position?.end.offset));
      if (!replacement || !parent || index === undefined) return undefined;
      parent.children.splice(index, 1, ...(replacement as never[]));
      return [SKIP, index];
    });
  };
}

function replacementOf(node: Nodes, written: string): RootContent[] | undefined {
  const { position } = node;
  switch (node.type) {
    case "yaml":
      return [{ type: "code", lang: "yaml", value: node.value, position }];
    case "definition":
      return [{ ...note(written), position }];
    case "footnoteDefinition":
      return [{ type: "blockquote", children: [{ ...note(`[^${node.label}]`), position }, ...node.children] }];
    case "footnoteReference":
      return [text(written)];
    case "html":
      return /^<br\s*\/?>$/i.test(node.value) ? [{ type: "break" }] : undefined;
    case "code":
      return node.meta
        ? [
            { ...note(`${node.lang} ${node.meta}`), position },
            { ...node, meta: null },
          ]
        : undefined;
    case "link":
    case "image":
      return node.title ? [{ ...node, title: null }, text(` “${node.title}”`)] : undefined;
    default:
      return undefined;
  }
}

/** A row is cut at every unescaped bar, even in code, and the cells that the header has no column for would be dropped. */
function keepExtraCells({ align, children: rows }: Table): void {
  for (const { children: cells } of rows) {
    const extra = cells.splice(align?.length ?? cells.length);
    cells.at(-1)?.children.push(...extra.flatMap(({ children }): PhrasingContent[] => [text(" | "), ...children]));
  }
}

function text(value: string): Text {
  return { type: "text", value };
}

function note(value: string): Paragraph {
  return { type: "paragraph", children: [text(value)], data: { hProperties: { className: ["muted"] } } };
}

/** Characters that have no shape, or that reorder the letters around them, by their code points. */
export function spellInvisible(source: string): string {
  return source.replace(/[\u202D\u202E\u{E0000}-\u{E007F}]/gu, (character) => {
    return `‹U+${character.codePointAt(0)?.toString(16).toUpperCase()}›`;
  });
}
