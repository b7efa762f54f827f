import type { Root } from "hast";
import { visit } from "unist-util-visit";

const BLOCK = /^(h[1-6]|p|li|pre|tr)$/;

/** Notes on each block the line that it starts at, so that a finding can point to it. */
export function sourceLines(): (tree: Root) => void {
  return (tree) =>
    visit(tree, "element", ({ tagName, properties, position }) => {
      if (BLOCK.test(tagName)) properties.dataLine = position?.start.line;
    });
}

/** The block that holds a line of the source. */
export function blockAt(container: HTMLElement, line: number): HTMLElement | undefined {
  const blocks = [...container.querySelectorAll<HTMLElement>("[data-line]")];
  return blocks.findLast(({ dataset }) => Number(dataset.line) <= line) ?? blocks[0];
}
