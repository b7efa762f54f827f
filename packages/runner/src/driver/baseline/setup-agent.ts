// One agent call works out how a project is set up and tested, where what we detected does not do.
import { listSome } from "@bmad/core";
import { bullets, fenced } from "@bmad/planner";
import { chain, nameOf, stepsFrom, withoutReport, withReports } from "@bmad/scanner";
import * as z from "zod";
import type { Settings } from "../../engine/spec.js";
import { interruptionOf } from "../../gates/answers.js";
import { filesAt } from "../../plan/load.js";
import type { Context, JobScope } from "../context.js";
import { type Recipe, type Trial, works } from "./trial.js";

const TASK = "find-commands";
const OUTPUT_CHARACTERS = 3000;

const step = z.object({
  folder: z
    .string()
    .refine((folder) => !/^\/|(^|\/)\.\.(\/|$)/.test(folder))
    .describe("From the project's root, which is `.`."),
  command: z.string().trim().min(1),
});

const answerSchema = z.object({
  setup: z.array(step).default([]).describe("What readies a fresh checkout, in order."),
  prepare: z.array(step).default([]).describe("What gives an empty database its tables, if the tests need that."),
  suites: z.array(step).default([]).describe("One command for each test runner in each folder."),
  note: z.string().optional().describe("What the user should know, in a sentence or two."),
});

export interface Proposal {
  recipe: Recipe;
  note: string | undefined;
}

/** Nothing that the agent writes is kept. Resolves to the reason if it gives no commands. */
export async function askForCommands(
  context: Context,
  { job, watch }: JobScope,
  settings: Settings,
  start: { commit: string; testFiles: readonly string[] },
  tried: Trial,
): Promise<Proposal | string> {
  const { commit } = start;
  const result = await context.executor
    .runAgent(
      {
        ...job,
        prepare: undefined,
        log: { task: TASK, attempt: 1, step: "work" },
        key: TASK,
        base: commit,
        commit,
        commands: { test: tried.recipe.test },
        role: "developer",
        runtime: settings.runtimes?.developer,
        brief: briefFor(tried, start.testFiles),
        directories: [],
        answer: { schema: z.toJSONSchema(answerSchema, { io: "input", target: "draft-7" }), required: true },
        budgetUsd: settings.budgetUsd,
        budgetTokens: settings.budgetTokens,
        // To try a set-up is to write files.
        edits: true,
      },
      watch,
    )
    .finally(() => context.executor.release(TASK));
  if (result.outcome !== "finished") return result.message;
  const { data: answer } = answerSchema.safeParse(result.answer);
  if (!answer) return "Its answer is malformed.";
  // Running nothing never fails, so it would beat any set-up that does.
  if (answer.setup.length + answer.suites.length === 0) {
    return answer.note ?? interruptionOf(TASK, result.answer)?.question ?? "Its answer names none.";
  }

  const stepsOf = (given: z.output<typeof step>[]) =>
    given.flatMap(({ folder, command }) => stepsFrom({ [folder]: command }));
  const { fs, root } = await filesAt(context.repo, commit);
  const tests = answer.suites.length > 0 ? await withReports(fs, root, stepsOf(answer.suites)) : {};
  const recipe = {
    setup: chain(stepsOf(answer.setup)),
    prepare: chain(stepsOf(answer.prepare)),
    test: tests.test,
    testFiles: tests.testFiles,
  };
  return { recipe, note: answer.note };
}

function briefFor({ recipe, setupFailure, suites }: Trial, testFiles: readonly string[]): string {
  const ending = (output: string): string => fenced(output.slice(-OUTPUT_CHARACTERS).trim());
  const outcomes = setupFailure
    ? [`${setupFailure.failure}\n\n${ending(setupFailure.output)}`]
    : suites.map((suite) =>
        works(suite)
          ? `\`${nameOf(suite)}\` works.`
          : `No test of \`${nameOf(suite)}\` passes.\n\n${ending(suite.result.output)}`,
      );
  const folders = [...new Set(testFiles.map((path) => path.split("/").slice(0, -1).slice(0, 3).join("/") || "."))];
  return `# Work out how this project is set up and tested

There is no story to build this time. You are in a fresh checkout, with nothing installed.
Read the manifests, the README and the CI workflows, try commands, and answer with those that work. Edit no file: nothing that you change is kept. We will run your commands in another
fresh checkout, and then before and after each change to the project.

## What we tried

${bullets([`Set-up: ${recipe.setup ? `\`${recipe.setup}\`` : "none found"}`, ...(recipe.prepare ? [`Migrations: \`${recipe.prepare}\``] : []), `Tests: ${recipe.test ? `\`${withoutReport(recipe.test)}\`` : "none found"}`])}

${outcomes.join("\n\n")}

${folders.length > 0 ? `Test files lie in ${listSome(folders, 20)}.` : "The project has no test files, so give only the set-up."}

## Your commands

${bullets([
  "Cover every part of the project, and only its own tests: not those of a vendored copy or an example.",
  "The set-up installs dependencies and generates what the tests need. It must leave files that git tracks as they are, and install nothing outside the checkout.",
  "A suite runs once and ends, with no watch mode, prompt or screen. Give the plain command, such as `npm run test:unit` or `npx vitest run`.",
  "We add the flags for a report to Vitest, Jest, Mocha, Playwright, Bun, node:test and pytest. Have any other runner write JUnit XML to `$BMAD_JUNIT`, if it can.",
  "Tests that fail on their own account may stay failing. Never filter them out, or hide an exit code.",
  "Put a harmless value for a variable before its command. Leave out a suite that cannot run here, and say why in `note`.",
])}
`;
}
