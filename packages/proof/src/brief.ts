import { paragraphs } from "@bmad/core";
import type { Criterion, ProofFacts, TestFact } from "./model.js";

const MAX_LISTED = 60;

/** For a developer whose story must be proven. */
export const PROOF_RULES = `Give each acceptance criterion a test that asserts an exact result and fails without your code. Some test must run each function, \
handler and component that you add or alter (the real one, not a mock of it), and notice a wrong result in each file that you change. \
We run your tests on the old code, and on mutants of yours. Keep old tests and test settings as they are; if the story changes what one \
expects, say why in your summary. \`bmad-swarm prove\`, where installed, makes the same check.`;

/** For a reviewer outside a run, where nobody has measured the change yet. */
export const PROOF_BY_HAND = `Run \`bmad-swarm prove --json\`. Add to your verdict \`criteria\`, with \`{"id": "AC1", "tests": [ids]}\` for \
each acceptance criterion in order, naming only tests whose \`before\` is not "passed". Give \`"waived": "why"\` instead only if no new \
test could fail for it. Add \`accepted\`, with \`{"test", "reason"}\` for each of \`changedTests\` that the story is right to change, and \
\`excused\`, with \`{"id", "reason"}\` for each of \`unreached\` that no test could check.`;

/** What a reviewer that is a program finds at `BMAD_INPUT`. */
export interface ReviewInput {
  criteria: Criterion[];
  tests: TestFact[];
  changedTests: ProofFacts["changedTests"];
  unreached: ProofFacts["unreached"];
  unusedExports: ProofFacts["unusedExports"];
}

/** A few words on what a test showed. */
export function describeTest({ before, after, shown, failsAlone }: TestFact): string {
  if (after !== "passed") return after;
  if (failsAlone) return "fails when run alone on an instrumented copy";
  if (shown === "mutant") return "kills a mutant of the new code";
  if (shown === "reach") return "runs new code that has no mutant to try, or none that is safe without a sandbox";
  if (shown === "timeout") return "does not finish without the new code";
  if (shown) return `${shown === "crash" ? "crashes" : "fails"} without the new code`;
  return before === "passed" ? "passes without the new code" : "needs the new code to be there";
}

function listed(lines: string[]): string {
  const rest =
    lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more, which you may name as they are written`] : [];
  return [...lines.slice(0, MAX_LISTED), ...rest].map((line) => `- ${line}`).join("\n");
}

/** The facts for a reviewer, and what it must answer. */
export function proofSection(facts: ProofFacts, criteria: Criterion[]): string {
  const { basis, tests, changedTests, unreached, unusedExports, problems } = facts;
  const usable = (test: TestFact): number => Number(test.after === "passed" && test.before !== "passed");
  const ordered = tests.toSorted((a, b) => usable(b) - usable(a));
  const opening = (text: string): string => text.replace(/\s+/g, " ").replace(/^(.{100}).+/u, "$1…");
  return paragraphs(
    ...problems,
    tests.length > 0
      ? `We ran the change's tests with and without its code${basis === "exit-code" ? ", and saw only exit codes" : ""}:`
      : "The change adds no test.",
    listed(ordered.map((test) => `${JSON.stringify(test.id)}: ${describeTest(test)}`)),
    criteria.length > 0 &&
      'In `criteria`, give each of these as `{"id", "tests": [the ids above that really check it]}`. A test that passes without the ' +
        'new code shows nothing. Give `"tests": []` if it lacks a test, or `"waived": "why"` only if no new test could fail for it ' +
        "(documents, a refactoring, behaviour that was there before, a look on screen).",
    listed(criteria.map(({ id, text }) => `${id}: ${opening(text)}`)),
    changedTests.length > 0 &&
      'These old tests no longer hold. Put each that the story is right to change in `accepted`, as `{"test", "reason"}`; the start of an id, up to a ` > `, stands for all under it.',
    listed(changedTests.map(({ id, after }) => `${JSON.stringify(id)}: ${after}`)),
    unreached.length > 0 &&
      'The tests leave out this new code. Put each that no test could reasonably check (start-up wiring, a look on screen) in `excused`, as `{"id", "reason"}`. ' +
        "The rest goes back to the developer as it is listed here. Code that does the story's work needs a test, whatever you waive.",
    unreached.map(({ id, line, finding }) => `- ${JSON.stringify(id)} (line ${line}): ${finding}`).join("\n"),
    unusedExports.length > 0 &&
      "No product code imports these new exports. Unless they are for a later story or a library's users, the story is not wired in: ask for changes.",
    listed(unusedExports.map(({ id }) => id)),
  );
}
