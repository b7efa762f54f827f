import { join } from "node:path";
import { listFiles } from "@bmad/artifact-store/plan";
import { ifExists, type ReadableFileSystem } from "@bmad/core";

const SKILL_FOLDERS = [".claude/skills", ".agents/skills", ".opencode/skills"];
const COMMAND_FOLDERS = [".claude/commands", ".opencode/commands"];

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
      ...SKILL_FOLDERS.map((folder) => join(folder, name, "SKILL.md")),
      ...COMMAND_FOLDERS.map((folder) => join(folder, `${name.replaceAll(":", "/")}.md`)),
    ];
    for (const path of roots.flatMap((root) => files.map((file) => join(root, file)))) {
      if (await ifExists(fs.stat(path))) return { name, input: input.join(" "), path };
    }
  }
  return undefined;
}

/** What a user can type after `/` in their coding agent. Only names are read, since `status` must be quick. */
export async function listSkills(fs: ReadableFileSystem, root: string): Promise<string[]> {
  const skills = SKILL_FOLDERS.map(async (folder) => {
    const entries = await ifExists(fs.readdir(join(root, folder), { withFileTypes: true }));
    return entries?.map(({ name }) => name) ?? [];
  });
  const commands = COMMAND_FOLDERS.map(async (folder) => {
    const files = await listFiles(fs, join(root, folder), ".");
    return files.map((file) => file.replace(/\.md$/, "").replaceAll("/", ":"));
  });
  return (await Promise.all([...skills, ...commands])).flat();
}
