import { listSome, paragraphs } from "@bmad/core";
import { plainText } from "./markdown.js";

/** A story or a fix, as a reviewer needs to see it. */
export interface PullStory {
  label: string;
  status: "done" | "failed" | "blocked" | "pending";
  /** Why it failed. */
  reason?: string | undefined;
  proof?: "proven" | "waived" | "unproven" | undefined;
  /** `scenarios` is given once QA has tested the story, and is empty for a criterion that none shows. */
  criteria: { text: string; tests: string[]; waived?: string | undefined; scenarios?: string[] | undefined }[];
  /** Old tests that no longer hold, each with the reason for which that was accepted. */
  changedExpectations: { test: string; reason?: string | undefined }[];
  /** New code that no test runs or checks, each with the reason for which that was excused. */
  untested?: { code: string; reason?: string | undefined }[] | undefined;
  /** Anything else to look at. */
  flags: string[];
  /** What its reviewer noted, and approved it in spite of. */
  findings?: Finding[] | undefined;
}

interface Finding {
  severity: string;
  message: string;
}

export interface PullSummary {
  stories: PullStory[];
  /** What to look at that belongs to no story. */
  problems: string[];
  /** Those of reviews that belong to no story. */
  findings?: Finding[] | undefined;
  /** Markdown for the end, which is never cut. */
  footer: string;
}

/** GitHub's limit. Gitea's depends on its database, and is no lower. */
export const MAX_BODY = 65_536;

const BEGIN = "<!-- bmad-swarm: begin. This part is written again at each push. -->";
const END = "<!-- bmad-swarm: end -->";
const MAX_TESTS = 8;

/** What to look at, and then each criterion with its tests. Past `limit`, whole entries are left off the end. */
export function renderBody({ stories, problems, findings = [], footer }: PullSummary, limit = MAX_BODY): string {
  const noted = [
    ...findings.map((finding) => findingLine(finding, "")),
    ...stories.flatMap(({ label, findings = [] }) =>
      findings.map((finding) => findingLine(finding, ` in ${plainText(label, 150)}`)),
    ),
  ];
  const points = [...problems.map((problem) => `- ${plainText(problem)}`), ...pointsOf(stories)];
  const entries = [
    ...(points.length > 0 ? points : ["Nothing was waived, no old test was changed, and no story failed."]).map(
      (point, index) => (index === 0 ? `## Look at first\n\n${point}` : `\n${point}`),
    ),
    ...stories
      .filter(({ status }) => status === "done")
      .map((story, index) => `${index === 0 ? "\n\n## What was built" : ""}\n\n${sectionOf(story)}`),
    ...noted.map((line, index) => `${index === 0 ? "\n\n## Lesser findings of the review\n" : ""}\n${line}`),
  ];
  const ending = (left: number): string =>
    `${left > 0 ? `\n\n${left} more entries did not fit. \`bmad-swarm report\` prints them all.` : ""}\n\n${footer}`;
  const whole = entries.join("") + ending(0);
  if (whole.length <= limit) return whole;
  let room = limit - ending(entries.length).length;
  const fitting = entries.findIndex((entry) => {
    room -= entry.length;
    return room < 0;
  });
  return entries.slice(0, fitting).join("") + ending(entries.length - fitting);
}

/** The pull request's body with our part written again, and all that people wrote around it kept. */
export function updateBody(existing: string, summary: PullSummary): string {
  const [start, end] = [existing.indexOf(BEGIN), existing.lastIndexOf(END)];
  const isMarked = start !== -1 && end > start;
  const before = isMarked ? existing.slice(0, start) : existing && `${existing.trimEnd()}\n\n`;
  const after = isMarked ? existing.slice(end + END.length) : "";
  const around = (ours: string): string => `${before}${BEGIN}\n\n${ours}\n\n${END}${after}`;
  return around(renderBody(summary, MAX_BODY - around("").length));
}

/** The gravest kind comes first, since the end is what gets cut. */
function pointsOf(stories: PullStory[]): string[] {
  const each = (kind: string, textsOf: (story: PullStory) => string[]): string[] =>
    stories.flatMap((story) =>
      textsOf(story).map((text) => `- **${kind}** in ${plainText(story.label, 150)}: ${text}`),
    );
  const unfinished = stories.filter(({ status }) => status === "blocked" || status === "pending");
  return [
    ...each("Failed", ({ status, reason = "" }) => (status === "failed" ? [plainText(reason)] : [])),
    ...(unfinished.length > 0
      ? [
          `- **Not built:** ${listSome(
            unfinished.map(({ label }) => plainText(label, 80)),
            20,
          )}`,
        ]
      : []),
    ...each("Changed expectation", ({ changedExpectations }) =>
      changedExpectations.map(
        ({ test, reason }) => `${plainText(test)} (${plainText(reason ?? "no reason was given")})`,
      ),
    ),
    ...each("Waived", ({ criteria }) =>
      criteria.flatMap(({ text, waived }) => (waived === undefined ? [] : `${plainText(text)} (${plainText(waived)})`)),
    ),
    ...each("Untested code", ({ untested = [] }) =>
      untested.map(({ code, reason }) => `${plainText(code)} (${plainText(reason ?? "no reason was given")})`),
    ),
    ...each("Unproven", ({ status, proof }) =>
      status === "done" && proof === "unproven" ? ["its own tests do not show all that it asks for."] : [],
    ),
    ...each("Not seen by a scenario", ({ criteria }) =>
      criteria.some(({ scenarios }) => scenarios?.length)
        ? criteria.flatMap(({ text, scenarios }) => (scenarios?.length ? [] : plainText(text)))
        : [],
    ),
    ...each("Flagged", ({ flags }) => flags.map((flag) => plainText(flag))),
  ];
}

function findingLine({ severity, message }: Finding, place: string): string {
  return `- **${plainText(severity, 20) || "noted"}**${place}: ${plainText(message, 1000)}`;
}

function sectionOf({ label, proof, criteria }: PullStory): string {
  const lines = criteria.map(({ text, tests, waived, scenarios }) => {
    const named = listSome(
      tests.map((test) => plainText(test, 200)),
      MAX_TESTS,
    );
    const evidence =
      waived === undefined ? (named ? `Tests: ${named}` : "No test is named.") : `Waived: ${plainText(waived)}`;
    const titles = scenarios?.map((title) => plainText(title, 200));
    const seen = titles && (titles.length > 0 ? `Scenarios: ${listSome(titles, MAX_TESTS)}` : "No scenario shows it.");
    return [`- ${plainText(text)}`, evidence, seen].filter(Boolean).join("\n  - ");
  });
  return paragraphs(`### ${plainText(label, 150)}${proof ? ` (${proof})` : ""}`, lines.join("\n"));
}
