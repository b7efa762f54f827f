import { type Secret, secretsInEnvironment, secretsInFile } from "@bmad/secrets";
import type { Repo } from "../repo.js";
import { loadCopiedSettings } from "./copied-files.js";

/** The secret values that an agent or a command can come by: from the environment, and from the files in `copy`. */
export async function loadKnownSecrets(
  { root, env }: Pick<Repo, "root" | "env">,
  copy: readonly string[],
): Promise<Secret[]> {
  const files = await loadCopiedSettings(root, copy);
  return [...secretsInEnvironment(env), ...files.flatMap(({ path, text }) => secretsInFile(path, text))];
}
