import type { ArtifactDefinition, PhaseDefinition, WorkDefinition } from "../method.js";

// Each list of skills runs from the newest BMAD release to version 4.

export const research: ArtifactDefinition = {
  id: "research",
  patterns: ["**/research.md", "**/*-research{,-*}.md", "**/{research,exploration}/**/*.md"],
  command: 'bmad-swarm run --entry explore "<your question>"',
  skills: [
    "bmad-deep-recon",
    "bmad-domain-research",
    "bmad-bmm-domain-research",
    "bmad:bmm:workflows:research",
    "BMad:agents:analyst *perform-market-research",
  ],
};

export const brainstorm: ArtifactDefinition = {
  id: "brainstorm",
  patterns: ["**/brainstorm*.md", "**/brainstorming/**/*.md"],
  skills: ["bmad-brainstorming", "bmad:core:workflows:brainstorming", "BMad:agents:analyst *brainstorm"],
};

export const brief: ArtifactDefinition = {
  id: "brief",
  title: "product brief",
  patterns: ["**/{,product-,project-}brief{,-*}.md"],
  skills: [
    "bmad-product-brief",
    "bmad-bmm-create-product-brief",
    "bmad:bmm:workflows:product-brief",
    "BMad:agents:analyst *create-project-brief",
  ],
};

export const prd: ArtifactDefinition = {
  id: "prd",
  title: "PRD",
  patterns: ["**/prd.md", "**/prd/*.md"],
  command: 'bmad-swarm run "<what to build>"',
  skills: [
    "bmad-prd",
    "bmad-create-prd",
    "bmad-bmm-create-prd",
    "bmad:bmm:workflows:create-prd",
    "bmad:bmm:workflows:prd",
    "BMad:agents:pm *create-prd",
  ],
};

export const spec: ArtifactDefinition = { id: "spec", patterns: ["**/spec.md"], skills: ["bmad-spec"] };

export const ux: ArtifactDefinition = {
  id: "ux",
  title: "UX design",
  optional: true,
  patterns: ["**/ux{,-*}.md", "**/ux{,-*}/*.md", "**/front-end-spec.md"],
  skills: [
    "bmad-ux",
    "bmad-create-ux-design",
    "bmad-bmm-create-ux-design",
    "bmad:bmm:workflows:create-ux-design",
    "BMad:agents:ux-expert *create-front-end-spec",
  ],
};

export const architecture: ArtifactDefinition = {
  id: "architecture",
  patterns: ["**/architecture{,-*}.md", "**/architecture/**/*.md"],
  command: "bmad-swarm run --entry requirements",
  skills: [
    "bmad-architecture",
    "bmad-create-architecture",
    "bmad-bmm-create-architecture",
    "bmad:bmm:workflows:create-architecture",
    "bmad:bmm:workflows:architecture",
    "BMad:agents:architect *create-full-stack-architecture",
  ],
};

const epics: ArtifactDefinition = {
  id: "epics",
  title: "epics document",
  agent: "story-engineer",
  patterns: ["**/epics{,-*}.md", "**/epics/**/*.md"],
  command: "bmad-swarm run --entry requirements",
  skills: [
    "bmad-ticket",
    "bmad-create-epics-and-stories",
    "bmad-bmm-create-epics-and-stories",
    "bmad:bmm:workflows:create-epics-and-stories",
    "BMad:agents:pm *create-epic",
  ],
};

const stories: WorkDefinition = {
  command: "bmad-swarm run",
  skills: [
    "bmad-build",
    "bmad-dev-story",
    "bmad-bmm-dev-story",
    "bmad:bmm:workflows:dev-story",
    "BMad:agents:dev *develop-story",
  ],
};

export const implementation: PhaseDefinition = {
  id: "implementation",
  title: "Implementation",
  purpose: "Cut the work into stories, then build, test and review each one.",
  agent: "developer",
  artifacts: [epics],
  stories,
};
