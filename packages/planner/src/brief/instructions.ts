import { documentName } from "../approvals.js";
import type { BriefInput } from "./input.js";
import { nextEpic, nextRequirement, streamNumbering } from "./numbering.js";
import { bullets, fenced } from "./parts.js";
import { listFindings } from "./rework.js";

const PLAN_IS_FIXED =
  "Leave `swarm.yaml`, `.claude/`, the plan and evidence as they are: a change to them fails the task. We keep the sprint file and the statuses.";

const NO_CODE =
  "The project has no code yet. Set it up, with a `.gitignore` and tests that run by the stack's usual command, such as `npm test`. That command is then fixed for all later stories. A server listens on the port in `PORT`.";

const SCENARIOS_MUST_PASS =
  "We run those scenarios again on your work, and QA then tries new inputs, so mend the cause. If a scenario asks for something that the criteria do not, leave the code alone and list it in `disputed`, with its name and your reason. The reviewer decides.";

const MAY_REWORD =
  "There is one exception. Search the stories for an acceptance criterion that your change makes untrue, and reword it where it stands, with its tests. Add no story or requirement.";

const NO_PRD = "This project has no PRD. The request takes its place, so there are no requirement ids to cite.";

/** What the agent is to do, in a few sentences. How to do it well is in the agent's own prompt. */
export function instructions(input: BriefInput): string {
  const lines = input.step === "review" ? review(input) : work(input);
  const asks = input.step === "work" && input.task.kind !== "rating";
  return [...lines, lacksPrd(input) ? NO_PRD : "", asks ? whenToAsk(input) : ""].filter(Boolean).join("\n\n");
}

/** Whether the agent would look for a PRD, and find none. */
export function lacksPrd({ task, plan }: BriefInput): boolean {
  const readsPrd = task.document
    ? ["ux", "architecture", "epics"].includes(task.document)
    : ["story-file", "qa", "final-review"].includes(task.kind);
  return readsPrd && plan.requirements.length === 0 && !plan.documents.prd;
}

function work(input: BriefInput): string[] {
  const { task, output } = input;
  switch (task.kind) {
    case "rating":
      return [
        "Look at the project, choose the request's entry point and rate its five factors. Change nothing, and start nobody: your answer is all that is needed.",
      ];
    case "document":
      return task.rebuilds ? newCriteria(input) : document(input);
    case "dependencies":
      return [
        "For each story below, list the ids of the stories whose code it needs before it can be built and tested. Stories that need nothing of each other are built at the same time, from the same commit, so also link two that would rewrite the same code. When in doubt, keep the link. Change no file.",
      ];
    case "story-file":
      return [
        `This story has no acceptance criteria yet. Write it out in ${output}, under its present id and with no new status, and change no other file.`,
      ];
    case "story":
      return [
        task.rebuilds
          ? "Build on what is there: this story is done already, but what the user wants of it has changed since, as set out below. Change its code and tests in your working folder as far as that needs, and say which old tests no longer hold. If they meet it already, change nothing and say so."
          : "Build this story in your working folder.",
        tests(input),
        PLAN_IS_FIXED,
      ];
    case "fix":
      return [
        task.defects
          ? "Fix the defects below, which QA found in the merged stories. For each, first write a test that shows it."
          : "Make the change that is requested. For a defect, first write a test that shows it.",
        task.scenarios ? SCENARIOS_MUST_PASS : "",
        tests(input),
        PLAN_IS_FIXED,
        input.rewords?.length ? MAY_REWORD : "",
      ];
    case "final-review":
      return [
        "The final review of the work below asked for changes. Make them.",
        reportPath(input),
        tests(input),
        PLAN_IS_FIXED,
      ];
    case "qa":
      return [
        `The work below is built and merged. Test it as a whole and from outside, with scenarios, and write your report in ${output}. Then answer with your verdict on whatever no scenario can show.`,
        input.findings?.length
          ? `A developer has since worked on what you found last time. Check that first:\n\n${listFindings(input.findings)}`
          : "",
        tests(input),
        PLAN_IS_FIXED,
      ];
    case "retrospective":
      return [
        `Write a short retrospective of this run in ${output}: what was built, what went wrong and why, and what the next run should do differently. Change no other file.`,
      ];
    case "approval":
    case "stories":
      return ["No agent carries out this task."];
  }
}

function document({ task, output, plan, revising, trunk }: BriefInput): string[] {
  const name = task.document ? documentName(task.document) : "document";
  const exists = task.document !== undefined && plan.documents[task.document] !== undefined;
  const inStream = task.document === "prd" ? streamNumbering(plan, trunk?.requirements) : "";
  const only = "Change no file outside this document.";
  if (revising) {
    return [
      `Revise the ${name} in ${output} as the user asks below. Keep any edits that they made to it.`,
      inStream,
      only,
    ];
  }
  if (!task.extend) {
    return [
      exists
        ? `The ${name} in ${output} is not finished. Complete it, and keep what is sound.`
        : `Write the ${name} in ${output}.`,
      inStream,
      only,
    ];
  }
  const fresh = {
    prd: inStream || `New requirements start at FR${nextRequirement(plan)}.`,
    epics: `Put the new stories in a new epic, number ${nextEpic(plan)}.`,
  };
  const numbering = task.document === "prd" || task.document === "epics" ? fresh[task.document] : "";
  return [
    `Add what the request needs to the ${name} in ${output}. Keep every requirement and story that it has, word for word. ${numbering}`.trim(),
    only,
  ];
}

function newCriteria({ task, plan, output, planRoot, revising }: BriefInput): string[] {
  const stories = plan.stories.filter(({ id }) => task.rebuilds?.some(({ story }) => story === id));
  const files = stories.flatMap(({ storyFile }) =>
    storyFile ? [planRoot, storyFile.path].filter(Boolean).join("/") : [],
  );
  return [
    `Bring the acceptance criteria of ${stories.map(({ id }) => `story ${id}`).join(", ")} up to date in ${output}. Requirements have changed since they were built, as set out below. Reword, add or remove only what the change calls for, and keep every id. If a story's criteria hold as they are, leave them.`,
    files.length > 0 ? `Do the same in the stories' own files:\n\n${bullets(files)}` : "",
    revising ? "The user has read your changes, and asks for more below. Keep any edits that they made." : "",
    "Change no other story, no requirement, no status and no code.",
  ];
}

function reportPath({ testReport }: BriefInput): string {
  return testReport ? `QA's report is in ${testReport}.` : "";
}

function review(input: BriefInput): string[] {
  const { task, change, testCommand } = input;
  const what =
    task.kind === "final-review"
      ? "the stories below as one whole: how they fit together, and whether the requirements are met"
      : "the change in your working folder against what was asked for";
  const where =
    task.alreadyBuilt || task.rebuilds
      ? "The story was built earlier, so most of its code is not in the diff: find it in the working folder."
      : change && `\`git diff ${change.base}\` shows all of it.`;
  return [
    `Review ${what}. Change nothing, and answer with your verdict.`,
    where ?? "",
    task.kind === "final-review"
      ? "If QA wrote a report, read it first. A defect that is still there is a finding."
      : "",
    input.rewords?.length && task.mayReword
      ? "A story's acceptance criterion that the change makes untrue, and that it has not reworded, is a high finding."
      : "",
    reportPath(input),
    change && testCommand ? "The tests pass." : "",
  ];
}

function tests({ task, testCommand, checks = {}, surroundings = [], testTrouble = NO_CODE }: BriefInput): string {
  const setUp = task.setsUpTests ? [testTrouble] : [];
  const named = Object.entries(checks).map(
    ([name, command]) =>
      `The ${name} check must pass too, unless it fails without your change:\n\n${fenced(command, "sh")}`,
  );
  const mustPass = testCommand ? [`This must pass:\n\n${fenced(testCommand, "sh")}`] : [];
  return [...setUp, ...mustPass, ...named, ...surroundings].join("\n\n");
}

function whenToAsk({ autonomy }: BriefInput): string {
  if (autonomy === "auto") {
    return "The user is away. Where you would ask a question, make a reasonable choice yourself and note it; raise only a blocker that you cannot get past.";
  }
  if (autonomy === "guided") return "Ask the user only where a wrong guess would waste the work.";
  return "The user wants a say in major choices. Where there is more than one good way, ask, with the options.";
}
