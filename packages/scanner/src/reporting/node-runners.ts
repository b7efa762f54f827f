export interface Runner {
  /** The word of a script that starts it. */
  program: RegExp;
  /** Variables and arguments that make it write a report to `file`, which is text for the inside of double quotes. */
  variables?: (file: string) => string;
  flags?: (file: string) => string;
  /** Its flags that take the next word. */
  valued: RegExp;
  /** What makes it run once, and only the files that follow. */
  only: string;
}

const JEST = {
  program: /(^|\/)jest(\.js)?$/,
  valued: /^(-c|--config|--env|--rootDir|--projects|--testTimeout|--maxWorkers|-w)$/,
  only: "--coverage=false --runTestsByPath",
};

export const RUNNERS = {
  vitest: {
    program: /(^|\/)vitest$/,
    flags: (file) => `--reporter=default --reporter=junit --outputFile.junit="${file}"`,
    valued: /^(-c|--config|-r|--root|--dir|--project|--environment|--mode|--pool|--testTimeout|--maxWorkers)$/,
    only: "--run --coverage.enabled=false",
  },
  jestJunit: {
    ...JEST,
    variables: (file) => `JEST_JUNIT_OUTPUT_FILE="${file}" JEST_JUNIT_ADD_FILE_ATTRIBUTE=true`,
    flags: () => "--reporters=default --reporters=jest-junit",
  },
  jest: { ...JEST, flags: (file) => `--json --outputFile="${file}"` },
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

export function withReport({ variables, flags }: Runner, command: string, file: string): string {
  return [variables?.(file), command, flags?.(file)].filter(Boolean).join(" ");
}
