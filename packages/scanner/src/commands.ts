import { type Diagnostic, type ReadableFileSystem, throwIfMachineFault } from "@bmad/core";
import type { Git } from "@bmad/git";
import { type Commands, type Folder, shellWord } from "./ecosystems/ecosystem.js";
import { findPackages, isBelow, openFolder, type Package } from "./packages.js";
import { reportingFor } from "./reporting/reporting.js";
import { walk } from "./walk.js";

/** Deep enough for `services/billing/tests/`, and shallow enough to be quick in any repository. */
export const COMMAND_DEPTH = 3;

export interface DetectOptions {
  /** Opened at the root. Without it, only the project's own `.gitignore` files say what is ignored. */
  git?: Git;
  /** Hears of each manifest or folder that could not be read. */
  report?: (diagnostic: Diagnostic) => void;
  /** Have the test commands write a result for each test to `$BMAD_JUNIT`, where the project's tools can. */
  testReports?: boolean;
}

/** The shell commands that set a project up and test it, from its root. It runs none of them. */
export async function detectCommands(
  fs: ReadableFileSystem,
  root: string,
  { git, report, testReports }: DetectOptions = {},
): Promise<Commands> {
  const tree = await walk(fs, root, COMMAND_DEPTH, git);
  const { packages, diagnostics } = await findPackages(fs, root, tree);
  for (const diagnostic of [...tree.diagnostics, ...diagnostics]) report?.(diagnostic);
  return commandsFor(packages, openFolder(fs, root, tree, ""), testReports);
}

export async function commandsFor(found: Package[], root: Folder, testReports = false): Promise<Commands> {
  const packages = found.filter(({ path }) => path.split("/").length <= COMMAND_DEPTH);
  const related = (outer: Package, inner: Package): boolean =>
    outer.ecosystem === inner.ecosystem && isBelow(inner.path, outer.path);
  const testOf = (outer: Package): string | undefined =>
    outer.test ??
    (outer.testMembers && packages.some((inner) => related(outer, inner) && inner.test)
      ? outer.testMembers
      : undefined);

  // A parent answers for its members if it is their workspace or has tests, but Go's tests stop at a nested module.
  const covers = (outer: Package): boolean =>
    outer.workspace === true || (outer.test !== undefined && outer.ecosystem !== "go");
  const tops = packages.filter((inner) => !packages.some((outer) => related(outer, inner) && covers(outer)));
  const tested = tops.filter((each) => testOf(each) !== undefined);
  const needed = tops.filter((each) => each.path === "" || tested.length === 0 || tested.includes(each));
  return {
    setup: chain(needed, ({ setup }) => setup),
    test: chain(tested, testOf) ?? (await makeTarget(root)),
    ...(testReports && (await reportingFor(tested, packages, root))),
  };
}

function chain(packages: Package[], commandOf: (each: Package) => string | undefined): string | undefined {
  const steps = packages.flatMap((each) => {
    const command = commandOf(each);
    if (command === undefined) return [];
    return each.path === "" ? command : `(cd ${shellWord(each.path)} && ${command})`;
  });
  return steps.length > 0 ? steps.join(" && ") : undefined;
}

async function makeTarget({ read }: Folder): Promise<string | undefined> {
  // A Makefile need not be UTF-8, and one that we cannot read offers no target.
  const makefile = await read("Makefile").catch(throwIfMachineFault);
  return /^test\s*:(?!=)/m.test(makefile ?? "") ? "make test" : undefined;
}
