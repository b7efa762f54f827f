import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { Requested } from "../src/chat/permission-request.js";

it.each([undefined, {}, { path: "a.md" }])("shows every target of a request whose input is %j", (input) => {
  const request = { action: "edit", targets: ["a.md", "src/b.ts"], input };
  expect(renderToStaticMarkup(createElement(Requested, { request }))).toContain("a.md\nsrc/b.ts");
});
