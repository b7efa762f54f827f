import { type Diagnostic, errorMessage, hasErrors } from "@bmad/core";
import { type ArtifactVerdict, gateState } from "./assess.js";
import { checkReport } from "./check.js";
import { finding } from "./finding.js";
import type { GateOptions } from "./input.js";

export interface JudgedReport {
  state: ArtifactVerdict["state"];
  path?: string;
  reason?: string;
  diagnostics: Diagnostic[];
}

/** One file that passes is enough, so the rest are not read. Of dated names, the last is the newest, and is tried first. */
export async function judgeReports(
  paths: readonly string[],
  read: (path: string) => Promise<string>,
  options?: GateOptions,
): Promise<JudgedReport> {
  let newest: JudgedReport | undefined;
  for (const path of paths.toReversed()) {
    const diagnostics = await read(path).then(
      (text) => checkReport({ path, text }, options),
      (error: unknown) => [{ ...finding("unreadable-document", errorMessage(error)), file: path }],
    );
    const judged = { path, ...gateState(diagnostics), diagnostics };
    if (!hasErrors(diagnostics)) return judged;
    newest ??= judged;
  }
  return newest ?? { state: "missing", diagnostics: [] };
}
