// What earlier preflights of this project found out. It only saves work, so a file that cannot be read counts as empty.
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import { testFilesScript, testScript } from "@bmad/scanner";
import * as z from "zod";
import type { Settings } from "../../engine/spec.js";
import { type Repo, shortHash } from "../../repo.js";
import { stepsOf } from "./additions.js";
import type { Recipe } from "./trial.js";

const KEPT_COMMITS = 10;

export interface Memory {
  /** The latest last: what was settled for a commit and the settings that it was checked with. */
  checked: { key: string; settled: Partial<Settings> }[];
  /** What an agent was asked to improve on, and the commands that came of it, if they were any better, with the folders whose tests they leave out. */
  agent?: { asked: string; recipe?: Recipe | undefined; leftOut?: string[] | undefined } | undefined;
  /** The variables that the user was told of, and the files that they then chose to have copied. */
  variables: { told: string[]; copy: string[] };
  /** The failing tests that the user was told of. */
  failingTests: string[];
}

const memorySchema = z.object({
  version: z.literal(1),
  checked: z.array(z.object({ key: z.string(), settled: z.looseObject({}) })),
  agent: z
    .object({ asked: z.string(), recipe: z.looseObject({}).optional(), leftOut: z.array(z.string()).optional() })
    .optional(),
  variables: z.object({ told: z.array(z.string()), copy: z.array(z.string()) }),
  failingTests: z.array(z.string()),
});

export function memoryPath({ commonDir, prefix }: Repo, ending = "json"): string {
  return join(commonDir, "bmad-swarm", "preflight", `${shortHash(prefix)}.${ending}`);
}

export async function loadMemory(repo: Repo): Promise<Memory> {
  const empty: Memory = { checked: [], variables: { told: [], copy: [] }, failingTests: [] };
  const text = await ifExists(readFile(memoryPath(repo), "utf8"));
  try {
    return text === undefined ? empty : (memorySchema.parse(JSON.parse(text)) as Memory);
  } catch {
    return empty;
  }
}

/** The commands that an agent worked out and that were seen to work, in the form to keep. */
export async function loadAgentCommands(repo: Repo): Promise<Recipe | undefined> {
  const { recipe, leftOut = [] } = (await loadMemory(repo)).agent ?? {};
  if (recipe?.test === undefined || leftOut.length === 0) return recipe;
  // Otherwise the next run would take these folders for new ones.
  const none = leftOut.map((folder) => ({ folder, command: "true" }));
  const testFiles = recipe.testFiles && testFilesScript(stepsOf(recipe.testFiles));
  return { ...recipe, test: testScript([...stepsOf(recipe.test), ...none]), testFiles };
}

export async function saveMemory(repo: Repo, memory: Memory): Promise<void> {
  const path = memoryPath(repo);
  const text = `${JSON.stringify({ ...memory, version: 1, checked: memory.checked.slice(-KEPT_COMMITS) })}\n`;
  await writeArtifact(dirname(path), { path, text });
}
