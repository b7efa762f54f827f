import { join } from "node:path";
import * as z from "zod";
import { readJsonSettings, readSettings } from "../settings-file.js";

const names = z.array(z.string()).catch([]);
const settingsFile = z.object({
  permissions: z.object({ allow: names, deny: names }).catch({ allow: [], deny: [] }),
  enabledMcpjsonServers: names,
  disabledMcpjsonServers: names,
});

export interface ProjectSettings extends z.infer<typeof settingsFile> {
  /** The user's own instructions for this project. */
  instructions: string;
}

/**
 * What holds in the user's checkout, and would not in one of ours: that lacks their ignored files, and Claude Code
 * takes no grant from a folder that nobody has trusted.
 */
export async function loadProjectSettings(project: string): Promise<ProjectSettings> {
  const paths = ["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name));
  const files = (await Promise.all(paths.map(readJsonSettings))).map((file) => settingsFile.parse({ ...file }));
  return {
    permissions: {
      // Commands and edits stay under the run's own list.
      allow: files.flatMap(({ permissions }) => permissions.allow).filter((rule) => rule.startsWith("mcp__")),
      deny: files.flatMap(({ permissions }) => permissions.deny),
    },
    enabledMcpjsonServers: files.flatMap((file) => file.enabledMcpjsonServers),
    disabledMcpjsonServers: files.flatMap((file) => file.disabledMcpjsonServers),
    instructions: await readSettings(join(project, "CLAUDE.local.md")),
  };
}
