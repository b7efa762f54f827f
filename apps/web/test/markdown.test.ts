import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { linkTarget } from "../src/documents/link-target.js";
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
