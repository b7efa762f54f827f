import { ifExists, type ReadableFileSystem, readText } from "@bmad/core";
import { type IdleEvent, textAt } from "./event.js";

interface ClaudeFolders {
  fs: ReadableFileSystem;
  home: string;
  env: Record<string, string | undefined>;
}

/** The subjects of the tasks that a teammate has in progress. The event says nothing of them, so we read the list. */
export async function subjectsInProgress({ fs, home, env }: ClaudeFolders, event: IdleEvent): Promise<string[]> {
  const list = env.CLAUDE_CODE_TASK_LIST_ID || event.team || `session-${event.session.slice(0, 8)}`;
  const config = env.CLAUDE_CONFIG_DIR || `${home}/.claude`;
  const folder = `${config}/tasks/${list}`;
  const entries = (await ifExists(fs.readdir(folder, { withFileTypes: true }))) ?? [];
  const tasks = await Promise.all(
    entries
      .filter(({ name }) => /^\d+\.json$/.test(name))
      .map(async ({ name }): Promise<unknown> => JSON.parse(await readText(fs, `${folder}/${name}`))),
  );
  return tasks
    .filter((task) => textAt(task, "owner") === event.teammate && textAt(task, "status") === "in_progress")
    .flatMap((task) => textAt(task, "subject") ?? []);
}
