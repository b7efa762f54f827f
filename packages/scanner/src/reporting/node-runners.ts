import { REPORT } from "./destination.js";

export interface Runner {
  /** The word of a script that starts it. */
  program: RegExp;
  /** The word that must follow it. */
  subcommand?: string;
  /** Variables and arguments that make it write a report to `file`, which is text for the inside of double quotes. */
  variables?: (file: string) => string;
  flags?: (file: string) => string;
  /** Makes it end although a test has left a connection open. */
  exits?: string;
  /** Shell text for the end of the command. */
  after?: (file: string) => string;
  /** Its flags that take the next word. */
  valued: RegExp;
  /** What makes it run once, and only the files that follow. */
  only: string;
  /** Given if its own settings say which files are its tests: the flag with which it passes when it is given none. */
  skipOthers?: string;
}

const JEST = {
  program: /(^|\/)jest(\.js)?$/,
  valued: /^(-c|--config|--env|--rootDir|--projects|--testTimeout|--maxWorkers|-w)$/,
  exits: "--forceExit",
  only: "--coverage=false --runTestsByPath",
  skipOthers: "--passWithNoTests",
};

export const RUNNERS = {
  vitest: {
    program: /(^|\/)vitest$/,
    flags: (file) => `--reporter=default --reporter=junit --outputFile.junit="${file}"`,
    valued: /^(-c|--config|-r|--root|--dir|--project|--environment|--mode|--pool|--testTimeout|--maxWorkers)$/,
    only: "--run --coverage.enabled=false",
    skipOthers: "--passWithNoTests",
  },
  jestJunit: {
    ...JEST,
    variables: (file) => `JEST_JUNIT_OUTPUT_FILE="${file}" JEST_JUNIT_ADD_FILE_ATTRIBUTE=true`,
    flags: () => "--reporters=default --reporters=jest-junit",
  },
  jest: { ...JEST, flags: (file) => `--json --outputFile="${file}"` },
  reactScripts: {
    ...JEST,
    program: /^(react-scripts|craco)$/,
    subcommand: "test",
    flags: (file) => `--watchAll=false --json --outputFile="${file}"`,
  },
  playwright: {
    program: /(^|\/)playwright$/,
    subcommand: "test",
    variables: (file) => `PLAYWRIGHT_JUNIT_OUTPUT_NAME="${file}"`,
    flags: () => "--reporter=list,junit",
    valued: /^(-c|--config|--project|--workers|-j|--timeout|--grep|--grep-invert)$/,
    only: "",
    skipOthers: "--pass-with-no-tests",
  },
  bun: {
    program: /^bun$/,
    subcommand: "test",
    flags: (file) => `--reporter=junit --reporter-outfile="${file}"`,
    valued: /^(--preload|--timeout|--env-file)$/,
    only: "",
  },
  mocha: {
    program: /(^|\/)_?mocha(\.js)?$/,
    flags: (file) => `--reporter=xunit --reporter-option=output="${file}"`,
    // Mocha takes only one reporter, so the failures are printed from the report.
    after: (file) => `|| { grep -s -A 9 '<failure' "${file}"; false; }`,
    valued: /^(-r|--require|--import|--config|-t|--timeout|-u|--ui|--file|--extension|-n|--node-option)$/,
    only: "",
  },
  // Node reads no flag after the first file, so they cannot be added to a script's own.
  node: {
    program: /^(node|tsx)$/,
    variables: (file) =>
      `NODE_OPTIONS="$NODE_OPTIONS --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=\\"${file}\\""`,
    valued:
      /^(-r|--require|--import|--loader|--experimental-loader|-C|--conditions|--env-file|--test-(concurrency|timeout))$/,
    only: "",
  },
} satisfies Record<string, Runner>;

/** `rest` are the arguments that come last. */
export function withReport({ variables, flags, exits, after }: Runner, command: string, rest: string[] = []): string {
  return [variables?.(REPORT), command, flags?.(REPORT), exits, ...rest, after?.(REPORT)].filter(Boolean).join(" ");
}
