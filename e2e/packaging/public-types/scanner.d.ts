import { Diagnostic, ReadableFileSystem } from "@bmad/core";
import { Git } from "@bmad/git";
interface Commands {
  setup?: string;
  test?: string;
  testFiles?: string;
}
interface Manifest extends Commands {
  language: string;
  name?: string;
  description?: string;
  dependencies: string[];
  testing?: string;
  produces?: "cli" | "library";
  workspace?: boolean;
  testMembers?: string;
}
interface Package extends Manifest {
  path: string;
  manifest: string;
  ecosystem: string;
}
interface DetectOptions {
  git?: Git;
  report?: (diagnostic: Diagnostic) => void;
  testReports?: boolean;
}
export declare function detectCommands(fs: ReadableFileSystem, root: string, { git, report, testReports }?: DetectOptions): Promise<Commands>;
declare const KINDS: readonly ["lint", "types", "format"];
type Checks = Partial<Record<(typeof KINDS)[number], string>>;
export declare function detectChecks(fs: ReadableFileSystem, root: string, { git }?: Pick<DetectOptions, "git">): Promise<Checks>;
interface DocumentSummary {
  path: string;
  title?: string;
}
interface Count {
  name: string;
  count: number;
}
interface History {
  commits: number;
  from: string;
  to: string;
  authors: number;
  conventional: boolean;
  active: Count[];
  subjects: string[];
}
type ProjectType = "web-app" | "api" | "cli" | "library" | "mobile" | "monorepo" | "other";
interface Stack {
  language?: string;
  framework?: string;
  database?: string;
  testing?: string;
  additional: string[];
}
interface ScanOptions {
  git?: Git;
  exclude?: readonly string[];
  testReports?: boolean;
}
interface Scan {
  name?: string;
  description?: string;
  type: ProjectType;
  stack: Stack;
  commands: Commands;
  packages: Package[];
  languages: Count[];
  folders: Count[];
  tests: {
    files: number;
    folders: string[];
  };
  tools: string[];
  documents: DocumentSummary[];
  history?: History;
  diagnostics: Diagnostic[];
}
export declare function scanProject(fs: ReadableFileSystem, root: string, { git, exclude, testReports }?: ScanOptions): Promise<Scan>;
export declare function updateProjectContext(text: string | undefined, scan: Scan): string;
export declare function withoutReport(command: string): string;
export type {
  Checks,
  Commands,
  DetectOptions,
  Scan,
  ScanOptions
};
