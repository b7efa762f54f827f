import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { Proof } from "../src/proof/proof.js";

it("puts changed expectations and waivers before the criteria that have tests", () => {
  const proof = {
    verdict: "waived",
    basis: "tests",
    criteria: [
      { id: "1", text: "It adds up.", tests: ["sums <b>"] },
      { id: "2", text: "It looks right.", tests: [], waived: "A look on screen." },
    ],
    changedTests: [{ id: "rounds down", after: "failed", accepted: "It now rounds up." }],
    missing: [],
  };
  expect(renderToStaticMarkup(createElement(Proof, { proof }))).toMatch(
    /rounds down.*It now rounds up.*Passes.*Fails.*A look on screen.*It adds up.*sums &lt;b&gt;.*Fails.*Passes/,
  );
});

it("tells the old and the new version of a test apart, and labels no other test", () => {
  const proof = {
    verdict: "proven",
    criteria: [{ id: "1", text: "It rounds.", tests: ["rounds", "adds"] }],
    changedTests: [{ id: "rounds", after: "failed", accepted: "It now rounds up." }],
    missing: [],
  };
  const text = renderToStaticMarkup(createElement(Proof, { proof })).replace(/<[^>]*>/g, "");
  expect(text).toMatch(/rounds Old version.*PassesFails.*rounds New versionFailsPassesadds FailsPasses/);
});
