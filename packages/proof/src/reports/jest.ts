import { baseName, headlineOf, type TestCase } from "./test-case.js";

interface JestReport {
  testResults: {
    name: string;
    status: string;
    message: string;
    assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages: string[] }[];
  }[];
}

/** What `jest --json` writes. Jest needs another package for JUnit XML, which most projects do not have. */
export function parseJest(json: string): TestCase[] {
  const { testResults } = JSON.parse(json) as JestReport;
  return testResults.flatMap(({ name, status, message, assertionResults }): TestCase[] => {
    // The rest of the path differs from one checkout to the next.
    const file = baseName(name);
    if (assertionResults.length === 0 && status === "failed") return [failedCase([file], message)];
    return assertionResults.map((test) => {
      const path = [file, ...test.ancestorTitles, test.title];
      if (test.status === "failed") return failedCase(path, test.failureMessages.join("\n"));
      return { path, status: test.status === "passed" ? "passed" : "skipped" };
    });
  });
}

function failedCase(path: string[], detail: string): TestCase {
  return { path, status: "failed", failure: { headline: headlineOf(detail), detail } };
}
