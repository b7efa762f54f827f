import type { Package } from "../packages.js";
import { collecting, PYTEST_FLAGS, REPORT, type Reporting } from "./destination.js";

function ifInstalled(program: string, command: string, plain: string): Reporting {
  return { test: `if command -v ${program} >/dev/null; then ${command}; else ${plain}; fi` };
}

/** `test` as a command that reports, for a package that is not Node's. */
export function reportingOf(tested: Package, test: string): Reporting | undefined {
  switch (tested.ecosystem) {
    case "python":
      if (tested.testing !== "pytest") return undefined;
      return {
        test: `${test} ${PYTEST_FLAGS}`,
        testFiles: `${test.replace(/ tests?(\/\S*)?(?= |$)/g, "")} ${PYTEST_FLAGS} --maxfail=0 "$@"`,
      };
    case "go":
      return ifInstalled("gotestsum", test.replace("go test", `gotestsum --junitfile "${REPORT}" --`), test);
    case "rust": {
      const settings = `c=$(mktemp) && trap 'rm "$c"' EXIT && echo "profile.default.junit.path = '${REPORT}'" >"$c"`;
      const run = test.replace(
        "cargo test",
        'cargo nextest run --no-fail-fast --no-tests=pass --tool-config-file "bmad:$c"',
      );
      // nextest leaves out the examples in documentation.
      const examples = tested.produces === "library" && !tested.workspace ? " && cargo test --doc" : "";
      return ifInstalled("cargo-nextest", `${settings} && ${run}${examples}`, test);
    }
    case "maven":
      return { test: collecting(test, "*/surefire-reports/TEST-*.xml") };
    case "gradle":
      return { test: collecting(test, "*/build/test-results/*/TEST-*.xml") };
    default:
      return undefined;
  }
}
