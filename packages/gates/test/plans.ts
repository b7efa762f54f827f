import type { Diagnostic } from "@bmad/core";
import { type Evidence, type Plan, parsePlan, storyFingerprints } from "@bmad/documents";

export const prd = `# Seed library

## Requirements

- FR1: A member can borrow a packet of seeds.
- FR2: A member can return seeds after the harvest.
- FR3: A keeper can list the packets that are out.
`;

export function story(id: string, more = ""): string {
  return `### Story ${id}: Step ${id}\n\n**Acceptance Criteria:**\n\n1. The ledger shows step ${id}.\n\n${more}\n\n`;
}

export const epics = `# Epics

## Epic 1: Lending

**FRs covered:** FR1, FR2

${story("1.1", "Covers FR1.")}${story("1.2", "Covers FR2.")}## Epic 2: Keeping

**FRs covered:** FR3

${story("2.1")}${story("2.2")}`;

export function sprint(statuses: Record<string, string>): string {
  const lines = Object.entries(statuses).map(([id, status]) => `  ${id.replace(".", "-")}-step: ${status}\n`);
  return `development_status:\n${lines.join("")}`;
}

export const allDone = sprint({ "1.1": "done", "1.2": "done", "2.1": "done", "2.2": "done" });

export type Texts = Partial<Record<"prd" | "architecture" | "epics" | "sprint", string>> & {
  stories?: Record<string, string>;
};

export function planOf({ sprint, stories = {}, ...documents }: Texts): Plan {
  return parsePlan({
    documents: Object.fromEntries(
      Object.entries(documents).map(([kind, text]) => [kind, [{ path: `${kind}.md`, text }]]),
    ),
    sprint: sprint === undefined ? undefined : { path: "sprint-status.yaml", text: sprint },
    stories: Object.entries(stories).map(([path, text]) => ({ path, text })),
  });
}

export function evidenceFor(plan: Plan): Record<string, Evidence> {
  const common = { version: 1, run: "r1", completedAt: "2026-03-01T10:00:00Z", review: null, notes: "" } as const;
  const tests = { command: "npm test", passed: true } as const;
  return Object.fromEntries(
    plan.stories.map((each) => [
      each.id,
      { ...common, tests, story: each.id, fingerprints: storyFingerprints(plan, each) },
    ]),
  );
}

export function summary(diagnostics: Diagnostic[]): string[] {
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`);
}
