import { requirementWord, type Trace, type TracedRequirement } from "./trace.js";

/** A flowchart from requirements to stories. A dotted arrow is a link that stops at the epic. */
export function traceToMermaid({ requirements, epics, stories }: Trace): string {
  const titles = new Map(epics.map(({ id, title }) => [id, title]));
  const storyNodes = new Map(stories.map(({ id }, index) => [id, `s${index}`]));
  const members = new Map(epics.map(({ id }): [string, string[]] => [id, []]));
  for (const { id, epic, title, status, evidence, proof } of stories) {
    const word = proof && proof !== "unproven" ? proof : evidence;
    const state = evidence === "none" ? status : `${status}, ${word}`;
    if (!members.has(epic)) members.set(epic, []);
    members.get(epic)?.push(`    ${storyNodes.get(id)}[${label(`${id} ${title} (${state})`)}]`);
  }
  const epicNodes = new Map([...members.keys()].map((id, index) => [id, `e${index}`]));
  const byId = new Map(stories.map((story) => [story.id, story]));
  const wordFor = (requirement: TracedRequirement): string =>
    requirementWord(
      requirement,
      requirement.stories.flatMap((id) => byId.get(id) ?? []),
    );
  return [
    "flowchart LR",
    ...[...members].flatMap(([id, lines]) => [
      `  subgraph ${epicNodes.get(id)}[${label(`Epic ${id} ${titles.get(id) ?? ""}`)}]`,
      ...lines,
      "  end",
    ]),
    ...requirements.flatMap((requirement, index) => [
      `  r${index}([${label(`${requirement.id} (${wordFor(requirement)})`)}])`,
      ...(requirement.via === "story"
        ? requirement.stories.map((id) => `  r${index} --> ${storyNodes.get(id)}`)
        : requirement.epics.map((id) => `  r${index} -.-> ${epicNodes.get(id)}`)),
    ]),
  ].join("\n");
}

function label(text: string): string {
  return `"${text.trim().replace(/[^\p{L}\p{M}\p{N} .,()-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
