import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { anchorOf, linkTarget } from "../src/documents/link-target.js";
import { colour } from "../src/markdown/colours.js";
import { draw } from "../src/markdown/draw.js";
import { Markdown } from "../src/markdown/markdown.js";

const render = (text: string) => renderToStaticMarkup(createElement(Markdown, { text, document: true }));

it.each([
  ["<script>alert(1)</script>", "&lt;script&gt;alert(1)"],
  ["Hello <img src=x onerror=alert(1)>", "&lt;img src=x"],
  ["[Pay](javascript:alert(1))", "javascript:alert(1)"],
  ["[Pay](JaVaScRiPt:alert(1))", "JaVaScRiPt:alert(1)"],
  ["[Pay][1]\n\n[1]: data:text/html,x", "data:text/html,x"],
  ["<javascript:alert(1)>", "javascript:alert(1)"],
  ["[Pay](//example.com)", "//example.com"],
  ["![Logo](logo.png)", "[Image: Logo]"],
])("shows %s as text", (text, shown) => {
  expect(render(text)).toContain(shown);
  expect(render(text)).not.toMatch(/<(script|img|a)\b/);
});

it("links to the web, and to an image there without fetching it", () => {
  expect(render("![Logo](https://example.com/a.png)")).toContain(
    '<a href="https://example.com/a.png" target="_blank" rel="noreferrer">[Image: Logo]</a>',
  );
});

it("keeps the file's line numbers past a BOM, CRLF and front matter", () => {
  const html = render("\uFEFF---\r\nstatus: draft\r\n---\r\n\r\n## Goals\r\n");
  expect(html).toContain('<h2 id="doc-goals" data-line="5">');
});

it.each([
  "| Id | Text |\n| - | - |\n| FR1 | In `en | fr`, and hidden |",
  "Text.\n\n[^unused]: hidden",
  "Text[^1].\n\n[^1]: First\n[^1]: hidden",
  "[unused]: https://example.com 'hidden'",
  "[//]: # (hidden)",
  '[Text](https://example.com "hidden")',
  "[Text](https://example.com/hidden)",
  '![Text](a.png "hidden")',
  "```js hidden\ncode\n```",
  "---\nnote: hidden\n---\n",
  "<!-- hidden -->",
])("shows all that an agent would read of %j", (text) => {
  expect(render(text).replace(/<[^>]*>/g, "")).toContain("hidden");
});

it("spells out characters that cannot be seen", () => {
  expect(render("Pay\u{E0041}\u202E")).toContain("Pay‹U+E0041›‹U+202E›");
});

it("keeps a footnote in its place, so that the blocks are in the order of their lines", () => {
  const html = render("One[^1]\n\n[^1]: Note\n\n## Two\n\nThree");
  expect([...html.matchAll(/data-line="(\d+)"/g)].map(([, line]) => Number(line))).toEqual([1, 3, 3, 5, 7]);
});

it("breaks a cell's line at <br>, and lays out each block in its own direction", () => {
  expect(render("| A |\n| - |\n| One<br>Two |")).toContain("One<br/>");
  expect(render("FR1: يمكن للمستخدم الدفع\n\nFR2: A shopper can say שלום")).toMatch(/dir="rtl">FR1.*\n.*dir="ltr">FR2/);
});

it("follows a link from one part of a document to another", () => {
  expect(linkTarget("docs/p#d/index.md", "./my%20goals.md#first")).toEqual({
    path: "docs/p#d/my goals.md",
    anchor: "first",
  });
  expect(linkTarget("docs/prd/index.md", "../epics.md")?.path).toBe("docs/epics.md");
  expect(linkTarget("prd.md", "#goals")).toEqual({ path: "prd.md", anchor: "goals" });
  for (const href of ["javascript:alert(1)", "//example.com/prd.md", "%"]) {
    expect(linkTarget("prd.md", href)).toBeUndefined();
  }
});

it("finds a heading that is not in English", () => {
  const { anchor } = linkTarget("prd.md", "#Überblick-概要");
  expect(render("## Überblick 概要")).toContain(`id="${anchorOf(`#doc-${anchor}`)}"`);
});

it("colours code, and keeps it text", () => {
  const html = renderToStaticMarkup(colour("py", 'def tag(): return "<script>"'));
  expect(html).toContain('<span class="hljs-keyword">def</span>');
  expect(html).toContain("&lt;script&gt;");
  expect(colour("klingon", "<b>")).toBe("<b>");
});

it.each([
  "graph TD\n  Tea --> Cup",
  "sequenceDiagram\n  Tea->>Cup: pour",
  "classDiagram\n  Cup <|-- Tea",
  "stateDiagram-v2\n  [*] --> Tea",
  "erDiagram\n  Cup ||--o{ Tea : holds",
  'C4Context\n  System(a, "Tea")',
  "gantt\n  section Cup\n  Tea :2030-01-01, 1d",
  "journey\n  section Cup\n  Tea: 5: Me",
  'pie\n  "Tea" : 1',
])("draws %j", async (source) => {
  expect(decodeURIComponent((await draw(source, false)).src)).toMatch(/^data:image\/svg\+xml,<svg[^]*>Tea/);
});
