// Proof compares a story's tests with those of the commit under it. The suite's result on a run's first and last
// commits is kept, so that the next run need not get it again. It only saves work, like the preflight's memory.
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import type { EngineState } from "../../engine/state.js";
import type { CommandRequest, CommandResult } from "../../executor/jobs.js";
import type { Context } from "../context.js";
import { memoryPath } from "./memory.js";

interface Saved {
  version: 1;
  suites: [CommandRequest, CommandResult][];
}

/** A failure is not kept: it could later excuse the same failure in a story. */
export async function savePassedSuites({ repo, passes }: Context, { spec, tip }: EngineState): Promise<void> {
  const { setup, test: command = "" } = spec.settings;
  const suites = [...new Set([spec.start, tip])].flatMap((commit): Saved["suites"] => {
    const request = { label: "The tests", commit, setup, command };
    const result = passes.get(request);
    return result && result.failure === undefined ? [[request, result]] : [];
  });
  const path = memoryPath(repo, "suites.json");
  await writeArtifact(dirname(path), { path, text: JSON.stringify({ version: 1, suites } satisfies Saved) });
}

/** Call only where the settings are those under which the commit was checked. */
export async function loadPassedSuites({ repo, passes }: Context): Promise<void> {
  const saved = await readFile(memoryPath(repo, "suites.json"), "utf8")
    .then((text) => JSON.parse(text) as Saved)
    .catch(() => undefined);
  if (saved?.version === 1) for (const suite of saved.suites) passes.add(...suite);
}
