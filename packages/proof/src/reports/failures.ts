import type { TestOutcome } from "./outcomes.js";
import type { Failure } from "./test-case.js";

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "m");

/** As the runners print it, so it can be looked for in their whole output. */
const FAILED_ASSERTION = anyOf(
  /Assertion(Failed)?(Error|Exception)|ERR_ASSERTION|ComparisonFailure|Expectation(NotMet|Failed)|Minitest::Assertion/,
  /\bexpect\(.*\)\.\w|Snapshot .*mismatched|TestingLibraryElementError|^\s*operator: /,
  /^(E +)?(assert |Failed: DID NOT)|assertion (`.*` )?failed|Assert\.\w+(\(\))? (Failure|failed)|Failed asserting/,
  /^\s+\S+_test\.go:\d+: /,
);
const ASSERTION_MESSAGE = /^(\w*Error: )?([Ee]xpected |Failed: |promise (resolved|rejected))/;

const MISSING_NAME = anyOf(
  /ImportError|ModuleNotFoundError|NameError|ReferenceError|NoSuchMethod|NoMethodError|NoClassDefFound|ClassNotFound/,
  /(?<!'NoneType' object )has no attribute|does not have the attribute|unexpected keyword argument|positional argument/,
  /is not a (function|constructor)|Cannot find (module|package)|does not provide an export|ERR_PACKAGE_PATH_NOT_EXPORTED/,
  /Failed to (load|resolve)|collection failure|ENOENT|FileNotFoundError|[Nn]ot ?[Ii]mplemented|\[build failed]/,
  /([Uu]nknown|[Uu]nrecognized|[Nn]o such) (sub)?(command|option|argument|flag)|invalid choice|EADDRINUSE|already in use/,
);
/** An assertion that asks only whether something is there. */
const EXISTENCE = anyOf(
  /['"]undefined['"][^]*['"](function|object)['"]|['"](function|object)['"][^]*['"]undefined['"]|\btypeof\b/,
  /to be defined|toBeDefined|not\.toBeUndefined|undefined (not to be undefined|to be (truthy|type of|an? ))/,
  /unequal to:\s*undefined|undefined == true|hasattr\(|callable\(|existsSync|\bexists\(|find_spec/,
  /toBeTruthy\(\)\s+Received: undefined|falsy value:\s+assert(\.ok)?\(\w+\.\w+\)/,
);

const EMPTY_RESULT = /Cannot read propert.* of (undefined|null)|'NoneType' object|IndexError/;

export interface FailureContext {
  /** By path, the text of each of the change's test files. */
  tests: Map<string, string>;
  codePaths: string[];
  /** The words of the new code that the old does not have. */
  newWords: Set<string>;
  /** Those of them that the new code declares. */
  newNames: string[];
}

/** Where the error was raised, if that is in one of `paths`. */
function raisedIn(paths: Iterable<string>, { detail }: Failure): { path: string; line: number } | undefined {
  const python = /(\S+\.py):(\d+): \w+$/.exec(detail.slice(-500).trimEnd());
  const [, place, line] = python ?? /^\s*(?:at|❯) (?!.*\bnode:)(?:.*[ (])?([^\s()]+?):(\d+)/m.exec(detail) ?? [];
  const path = [...paths].find((each) => place === each || place?.endsWith(`/${each}`));
  return path === undefined ? undefined : { path, line: Number(line) };
}

/** Whether the test itself found something wrong, and did not merely meet an error. */
export function failedOnAssertion(outcome: TestOutcome | undefined, { tests, codePaths }: FailureContext): boolean {
  const failure = outcome?.failure;
  if (!failure || raisedIn(codePaths, failure)) return false;
  if (FAILED_ASSERTION.test(failure.headline)) return true;
  if (outcome.isWhole) return false;
  const isThrownByTest = /^(Error|Exception): /.test(failure.headline) && raisedIn(tests.keys(), failure) !== undefined;
  return isThrownByTest || ASSERTION_MESSAGE.test(failure.headline);
}

/** What a failure without the new code shows. Nothing, if a test that asserts nothing would fail in the same way. */
export function proofByFailure(outcome: TestOutcome, context: FailureContext): "assertion" | "crash" | undefined {
  const { failure, isWhole } = outcome;
  if (!failure?.headline || isWhole || MISSING_NAME.test(failure.headline) || EXISTENCE.test(failure.headline)) {
    return undefined;
  }
  if (failedOnAssertion(outcome, context)) return "assertion";
  const named = failure.headline.match(/(?<=['"`])[\w-]+(?=['"`])|(?<=: )[\w-]+$/gm) ?? [];
  const place = raisedIn(context.tests.keys(), failure);
  if (place && !EMPTY_RESULT.test(failure.headline)) return undefined;
  // A test may crash on an empty result. That counts, unless the property that it read is new in this change.
  const line = place && context.tests.get(place.path)?.split("\n")[place.line - 1];
  return [...named, ...(line?.match(/(?<=\.)\w+|\w+(?=[.[])/g) ?? [])].some((word) => context.newWords.has(word))
    ? undefined
    : "crash";
}
