import { join } from "node:path";
import { ifExists, type ReadableFileSystem } from "@bmad/core";
import { listFiles } from "./list-files.js";

const SKILL_FOLDERS = [".claude/skills", ".agents/skills", ".opencode/skills"];
const COMMAND_FOLDERS = [".claude/commands", ".opencode/commands"];

/** What a user can type after `/` in their coding agent. Only names are read, since `status` must be quick. */
export async function installedSkills(fs: ReadableFileSystem, root: string): Promise<string[]> {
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
