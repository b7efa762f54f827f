import { join } from "node:path";
import { ifExists, type ReadableFileSystem } from "@bmad/core";

export interface InstalledSkill {
  name: string;
  /** What a user would type after its name. */
  input: string;
  path: string;
}

/** The first of `skills` that is installed under one of `roots`, for whichever coding agent. */
export async function findSkill(
  fs: ReadableFileSystem,
  roots: string[],
  skills: string[],
): Promise<InstalledSkill | undefined> {
  for (const skill of skills) {
    const [name = "", ...input] = skill.split(" ");
    const files = [
      ...[".claude", ".agents", ".opencode"].map((tool) => join(tool, "skills", name, "SKILL.md")),
      ...[".claude", ".opencode"].map((tool) => join(tool, "commands", `${name.replaceAll(":", "/")}.md`)),
    ];
    for (const path of roots.flatMap((root) => files.map((file) => join(root, file)))) {
      if (await ifExists(fs.stat(path))) return { name, input: input.join(" "), path };
    }
  }
  return undefined;
}
