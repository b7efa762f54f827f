import MarkdownIt, { type Token } from "markdown-it";

export const maxNesting = 100;

/** The part of a markdown-it token that says where a block is and what it holds. */
export type Block = Pick<Token, "type" | "tag" | "nesting" | "level" | "map" | "content" | "markup">;

let parser: InstanceType<typeof MarkdownIt> | undefined;

/** The block structure of a text whose lines end in `\n`. Inline markup is left as it is written. */
export function parseBlocks(text: string): Block[] {
  parser ??= createParser();
  return parser.parse(text, {});
}

function createParser(): InstanceType<typeof MarkdownIt> {
  const created = new MarkdownIt({ html: true, maxNesting }).disable(["inline", "reference", "text_join"]);
  // markdown-it's own Token is slow to construct, and a third of the time of parsing went on it.
  created.block.State = class extends created.block.State {
    override push(type: string, tag: string, nesting: Block["nesting"]): Token {
      if (nesting < 0) this.level--;
      const block: Block = { type, tag, nesting, level: this.level, map: null, content: "", markup: "" };
      if (nesting > 0) this.level++;
      this.tokens.push(block as Token);
      return block as Token;
    }
  };
  return created;
}
