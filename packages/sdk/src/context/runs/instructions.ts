import { ignoreError } from "@bmad/core";
import { type Instruction, loadInstructions } from "@bmad/runner";
import type { Context } from "../context.js";
import { repoOf } from "../repo.js";

/** They are kept in the repository's own folder, so a project without one has none. */
export async function instructionsOf({ host, project, stream, stored }: Context): Promise<Instruction[]> {
  const repo = await repoOf(host, project).catch(ignoreError("not-a-repository"));
  return repo ? loadInstructions(repo, { stream: stream?.record.name, initiative: stored.plan.initiative }) : [];
}
