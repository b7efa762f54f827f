import type { Nodes, Root } from "hast";
import { visit } from "unist-util-visit";
import { directionOf } from "../ui/direction.js";

const BLOCK = /^(h[1-6]|p|ul|ol|li|blockquote|table|th|td)$/;

/** Gives each block the direction of its own language, in a text that has any that runs from right to left. */
export function directions(): (tree: Root) => void {
  return (tree) => {
    let hasRightToLeft = false;
    visit(tree, "element", (element) => {
      if (!BLOCK.test(element.tagName)) return;
      const direction = directionOf(textOf(element));
      hasRightToLeft ||= direction !== undefined;
      if (hasRightToLeft) element.properties.dir = direction ?? "ltr";
    });
  };
}

function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textOf).join(" ") : "";
}
