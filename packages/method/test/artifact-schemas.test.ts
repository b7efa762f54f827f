import { parsePlan } from "@bmad/documents";
import { checkDocument, checkPlan, checkStory } from "@bmad/gates";
import { expect, it } from "vitest";
import { artifactSchemas } from "../src/index.js";

const KINDS = {
  "product-brief": "brief",
  prd: "prd",
  architecture: "architecture",
  epic: "epics",
  "project-context": "context",
};

const exampleOf = (name) => /^```markdown\n(.*)^```/ms.exec(artifactSchemas[name])[1];

/** The six examples are one project's plan. */
function examplePlan(edit = (text) => text) {
  const source = (name, path = `${name}.md`) => [{ path, text: edit(exampleOf(name)) }];
  const documents = Object.fromEntries(Object.entries(KINDS).map(([name, kind]) => [kind, source(name)]));
  return { plan: parsePlan({ documents, stories: source("story", "1-3-list-overdue-loans.md") }) };
}

function gate(name, input) {
  return name === "story" ? checkStory("1.3", input) : checkDocument(KINDS[name], input);
}

const names = Object.keys(artifactSchemas);

it.each(names)("the example of %s passes its gate without a warning", (name) => {
  expect(gate(name, examplePlan())).toEqual([]);
});

it.each(names)("the headings alone of %s do not", (name) => {
  const headings = examplePlan((text) => text.replace(/^[^#\n].*/gm, ""));
  expect(gate(name, headings)).toContainEqual(expect.objectContaining({ severity: "error" }));
});

it.each(names.filter((name) => name !== "epic"))("the example of %s has the sections that its guide lists", (name) => {
  const listed = artifactSchemas[name].split("## Example")[0].match(/(?<=^\| )\w[^|]*?(?= +\|)/gm);
  expect(exampleOf(name).match(/(?<=^## ).+/gm)).toEqual(listed.slice(1));
});

it("the examples agree with each other", () => {
  expect(checkPlan(examplePlan())).toEqual([]);
});

it("the forms that the schemas teach are read as meant", () => {
  const { requirements, stories } = examplePlan().plan;
  expect(requirements.map(({ id }) => id)).toEqual(["FR1", "FR2", "FR3", "FR4", "NFR1"]);
  expect(stories).toMatchObject([
    { id: "1.1", dependencies: [], requirements: ["NFR1"], criteria: { length: 3 } },
    { id: "1.2", dependencies: ["1.1"], requirements: ["FR1", "FR2", "FR3"], criteria: { length: 3 } },
    { id: "1.3", dependencies: ["1.1"], requirements: ["FR4"], criteria: { length: 2 }, storyFile: {} },
  ]);
});
