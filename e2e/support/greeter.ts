// An invented product, small enough to plan and build in a test.

export const PRD = `# Greeter PRD

## Overview

A library that words the greetings of a small hotel's front desk.

## Goals

Guests are greeted alike, whoever is on duty.

## Users

The developers of the front desk's screen.

## Scope

Plain functions from a name to a sentence.

## Success Metrics

The screen holds no greeting of its own.

## Out of Scope

Languages other than English.

## Non-Functional Requirements

- **NFR1:** The library has no dependencies.

## Functional Requirements

- **FR1:** A caller can tidy a name, which removes the spaces around it.
- **FR2:** A caller can get a welcome for a name.
- **FR3:** A caller can get a farewell for a name.
`;

export const NEW_REQUIREMENT = "- **FR4:** A caller can get a birthday wish for a name.\n";

export const ARCHITECTURE = `# Greeter Architecture

## Overview

Each function is one module under \`src/\`, with its test under \`test/\`.

## Technology Stack

JavaScript modules on Node, with no dependencies (NFR1).

## Components

\`tidy.js\` cleans a name (FR1). \`welcome.js\` (FR2) and \`farewell.js\` (FR3) word a sentence around a tidied name.

## Data Model

Nothing is stored. A name is a string.

## Interfaces

Every function takes a name and returns a string.

## Decisions

One module for each sentence, so that two of them can be built at the same time.

## Testing Strategy

\`npm test\` runs \`node --test\`.
`;

interface Story {
  id: string;
  needs?: string;
  requirements: string;
  /** The function that it adds, and what that gives for " Ada ". */
  name: string;
  gives: string;
}

export const STORIES: Story[] = [
  { id: "1.1", requirements: "FR1, NFR1", name: "tidy", gives: "Ada" },
  { id: "1.2", needs: "1.1", requirements: "FR2", name: "welcome", gives: "Welcome, Ada!" },
  { id: "1.3", needs: "1.1", requirements: "FR3", name: "farewell", gives: "Safe travels, Ada!" },
  { id: "2.1", needs: "1.1", requirements: "FR4", name: "birthday", gives: "Many happy returns, Ada!" },
];

export function epic(number: number, title: string) {
  const stories = STORIES.filter(({ id }) => id.startsWith(`${number}.`)).map(
    ({ id, needs, requirements, name, gives }) => `### Story ${id}: Add ${name}

As a developer, I want a ${name} function, so that the screen holds no wording.

**Prerequisites:** ${needs ? `Story ${needs}` : "None"}

**Requirements:** ${requirements}

**Acceptance Criteria:**

1. Given the name " Ada ", when I call ${name}, then it returns "${gives}".
`,
  );
  return [`\n## Epic ${number}: ${title}\n`, ...stories].join("\n");
}

export function filesOf({ needs, name, gives }: Story): Record<string, string> {
  const test = `import assert from "node:assert/strict";
import { test } from "node:test";
import { ${name} } from "../src/${name}.js";

test("${name}", () => assert.equal(${name}(" Ada "), "${gives}"));
`;
  const sentence = gives.replace("Ada", "${tidy(name)}");
  const source = needs
    ? `import { tidy } from "./tidy.js";\n\nexport const ${name} = (name) => \`${sentence}\`;\n`
    : "export const tidy = (name) => name.trim();\n";
  const manifest = JSON.stringify({ name: "greeter", type: "module", scripts: { test: "node --test" } });
  return { ...(!needs && { "package.json": manifest }), [`src/${name}.js`]: source, [`test/${name}.test.js`]: test };
}
