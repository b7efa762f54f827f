import type { Package } from "./packages.js";
import type { Count } from "./tally.js";
import {
  DATABASES,
  FRAMEWORKS,
  LIBRARIES,
  type ProjectType,
  recognise,
  TEST_CONFIGS,
  TEST_FRAMEWORKS,
} from "./technologies.js";

export interface Stack {
  language?: string;
  framework?: string;
  database?: string;
  testing?: string;
  additional: string[];
}

/** The package that speaks for the project: nearest the root, and of those the one with most code in its language. */
export function mainPackage(packages: Package[], languages: Count[]): Package | undefined {
  const depth = ({ path }: Package): number => (path === "" ? 0 : path.split("/").length);
  const files = ({ language }: Package): number => languages.find(({ name }) => name === language)?.count ?? 0;
  return packages.toSorted((a, b) => depth(a) - depth(b) || files(b) - files(a))[0];
}

export function deriveStack(
  packages: Package[],
  languages: Count[],
  rootFiles: string[],
): { stack: Stack; type: ProjectType } {
  const main = mainPackage(packages, languages);
  const ordered = main ? [main, ...packages.filter((each) => each !== main)] : [];
  const frameworks = ordered.flatMap(({ dependencies }) => recognise(FRAMEWORKS, dependencies));
  const everything = ordered.flatMap(({ dependencies }) => dependencies);
  const names = (rows: [string, ...unknown[]][]): string[] => rows.map(([name]) => name);
  const [database, ...otherDatabases] = names(recognise(DATABASES, everything));
  const [testing] = [
    ...ordered.flatMap((each) => each.testing ?? names(recognise(TEST_FRAMEWORKS, each.dependencies))),
    ...names(recognise(TEST_CONFIGS, rootFiles)),
  ];
  // A workspace's own package.json says little about the language of its members.
  const typed = main?.language === "JavaScript" && languages[0]?.name === "TypeScript";
  const language = typed ? "TypeScript" : (main?.language ?? languages[0]?.name);
  const framework = frameworks[0]?.[0];
  const others = [
    ...ordered.map((each) => each.language).filter((name) => !(name === "JavaScript" && language === "TypeScript")),
    ...names(frameworks),
    ...otherDatabases,
    ...names(recognise(LIBRARIES, everything)),
  ];
  const additional = [...new Set(others)].filter((name) => name !== language && name !== framework);
  return {
    stack: { language, framework, database, testing, additional },
    type: isMonorepo(packages) ? "monorepo" : (frameworks[0]?.[2] ?? main?.produces ?? "other"),
  };
}

function isMonorepo(packages: Package[]): boolean {
  // A .NET solution of one program and its tests is one product.
  const members = packages.filter(({ path }) => path !== "" && !/(^|[./])tests?(\/|$)/i.test(path));
  const workspace = packages.some((each) => each.workspace && each.ecosystem === "node");
  return members.length > 1 || (workspace && members.length > 0);
}
