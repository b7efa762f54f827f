import { type Folder, textAt } from "../ecosystems/ecosystem.js";
import { isBelow, type Package } from "../packages.js";
import { pathIn } from "../walk.js";
import { collecting, inTurn, REPORT, type Reporting } from "./destination.js";
import { nodeReporting, workspaceReporting } from "./node.js";

const TESTS_MEMBERS = /^(pnpm (-r|--recursive)( run)? test|npm( run)? test (--workspaces|-ws)( --if-present)?)$/;
export const PYTEST_FLAGS = `--continue-on-collection-errors --junitxml="${REPORT}"`;

function ifInstalled(program: string, command: string, plain: string): Reporting {
  return { test: `if command -v ${program} >/dev/null; then ${command}; else ${plain}; fi` };
}

async function reportingOf(tested: Package, packages: Package[], root: Folder): Promise<Reporting | undefined> {
  const { ecosystem, path, test = "", testMembers = "" } = tested;
  const manifestOf = async (each: Package): Promise<unknown> =>
    JSON.parse(await root.read(pathIn(each.path, each.manifest)));
  switch (ecosystem) {
    case "node": {
      const manifest = await manifestOf(tested);
      const script = textAt(manifest, "scripts", "test") ?? "";
      if (test && !(tested.workspace && TESTS_MEMBERS.test(script))) return nodeReporting(manifest, test);
      const members = packages.filter((each) => each.ecosystem === "node" && each.test && isBelow(each.path, path));
      return workspaceReporting(await Promise.all(members.map(manifestOf)), test ? script : testMembers);
    }
    case "python":
      if (tested.testing !== "pytest") return undefined;
      return { test: `${test} ${PYTEST_FLAGS}`, testFiles: `${test} ${PYTEST_FLAGS} --maxfail=0 "$@"` };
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

/** All the tested packages must report, since a test that is missing from a report looks as if it never ran. */
export async function reportingFor(
  tested: Package[],
  packages: Package[],
  root: Folder,
): Promise<Reporting | undefined> {
  const all = await Promise.all(tested.map((each) => reportingOf(each, packages, root)));
  if (all.length === 1 && tested[0]?.path === "") return all[0];
  const steps = all.flatMap((each, index) => (each ? { command: each.test, folder: tested[index]?.path } : []));
  return steps.length > 0 && steps.length === all.length ? { test: inTurn(steps) } : undefined;
}
