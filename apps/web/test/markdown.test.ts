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
  expect(html).not.toContain("draft");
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
