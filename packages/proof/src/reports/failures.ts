import type { Outcome } from "./outcomes.js";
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

export interface FailureContext {
  testPaths: string[];
  codePaths: string[];
  /** The words of the new code that the old does not have. */
  newWords: Set<string>;
}

function isRaisedIn(paths: string[], { detail }: Failure): boolean {
  const python = /(\S+\.py):\d+: \w+$/.exec(detail.slice(-500).trimEnd())?.[1];
  const place = python ?? /^\s*(?:at|❯) (?!.*\bnode:)(?:.*[ (])?([^\s()]+?):\d+/m.exec(detail)?.[1];
  return paths.some((path) => place === path || place?.endsWith(`/${path}`));
}

/** Whether the test itself found something wrong, and did not merely meet an error. */
export function failedOnAssertion(outcome: Outcome | undefined, { testPaths, codePaths }: FailureContext): boolean {
  const failure = outcome?.failure;
  if (!failure || isRaisedIn(codePaths, failure)) return false;
  if (FAILED_ASSERTION.test(failure.headline)) return true;
  if (outcome.isWhole) return false;
  const isThrownByTest = /^(Error|Exception): /.test(failure.headline) && isRaisedIn(testPaths, failure);
  return isThrownByTest || ASSERTION_MESSAGE.test(failure.headline);
}

/** What a failure without the new code shows. Nothing, if a test that asserts nothing would fail in the same way. */
export function shownByFailure(outcome: Outcome, context: FailureContext): "assertion" | "crash" | undefined {
  const { failure, isWhole } = outcome;
  if (!failure || isWhole || MISSING_NAME.test(failure.headline) || EXISTENCE.test(failure.headline)) return undefined;
  if (failedOnAssertion(outcome, context)) return "assertion";
  const named = failure.headline.match(/(?<=['"`])[\w-]+(?=['"`])|(?<=: )[\w-]+$/gm) ?? [];
  return isRaisedIn(context.testPaths, failure) || named.some((word) => context.newWords.has(word))
    ? undefined
    : "crash";
}
