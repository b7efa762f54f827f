import { type Diagnostic, ifExists, type ReadableFileSystem } from "@bmad/core";
import { dirname, join } from "pathe";
import type { Target } from "../targets/target.js";
import { parseFrontmatter } from "./frontmatter.js";

/** Finds the user's agents that have one of `names` in a file called otherwise. Claude Code would load only one. */
export async function findNamesakes(
  fs: ReadableFileSystem,
  root: string,
  target: Target,
  names: readonly string[],
): Promise<Diagnostic[]> {
  const ours = new Set(names.map((name) => target.agentPath(name)));
  const folders = new Set([...ours].map((path) => dirname(path)));
  const diagnostics: Diagnostic[] = [];
  for (const folder of folders) {
    for (const entry of (await ifExists(fs.readdir(join(root, folder), { withFileTypes: true }))) ?? []) {
      const file = `${folder}/${entry.name}`;
      if (entry.isDirectory()) folders.add(file);
      if (!entry.isFile() || !file.endsWith(".md") || ours.has(file)) continue;
      const parts = parseFrontmatter({
        path: file,
        text: new TextDecoder().decode(await fs.readFile(join(root, file))),
      });
      const name = names.find((each) => "fields" in parts && parts.fields.name === each);
      if (name === undefined) continue;
      diagnostics.push({
        code: "name-clash",
        severity: "warning",
        message: `This agent of yours is named ${name}, as is one of the team's, and only one of the two will load.`,
        file,
        hint: `Change its name, or move it to overrides/agents/${name}.md to make it the team's ${name}.`,
      });
    }
  }
  return diagnostics;
}
