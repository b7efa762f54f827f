import type { Diagnostic } from "@bmad/core";
import { expect, it } from "vitest";
import { toGitHubAnnotations, toSarif } from "../src/index.js";

const note: Diagnostic = { code: "a", severity: "info", message: "100%\n::error::", file: "my docs/a,b.md", line: 4 };
const error: Diagnostic = { code: "b", severity: "error", message: "Wrong.", hint: "Mend it." };

it("keeps a user's text from becoming a workflow command", () => {
  expect(toGitHubAnnotations([note, error]).split("\n")).toEqual([
    "::notice file=my docs/a%2Cb.md,line=4,title=a::100%25%0A::error::",
    "::error title=b::Wrong.%0AMend it.",
  ]);
});

it("gives every SARIF result a rule and a location", () => {
  const at = (uri: string, startLine: number) => [
    { physicalLocation: { artifactLocation: { uri }, region: { startLine } } },
  ];
  expect(toSarif([note, error], "swarm.yaml")).toMatchObject({
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { rules: [{ id: "a" }, { id: "b" }] } },
        results: [
          { ruleId: "a", level: "note", locations: at("my%20docs/a%2Cb.md", 4) },
          { ruleId: "b", level: "error", locations: at("swarm.yaml", 1) },
        ],
      },
    ],
  });
});
