import type { FileSystem } from "@bmad/core";

export interface Refusals {
  /** Records one more, and returns how many there have been in a row. */
  add(): Promise<number>;
  clear(): Promise<void>;
}

/** Each hook is a new process, so the count is kept on disk: an empty file for each refusal, which cannot be torn. */
export function openRefusals(fs: FileSystem, stateFolder: string, session: string, task: string): Refusals {
  const folder = `${stateFolder}/${encodeURIComponent(`${session}-${task}`).slice(0, 200)}`;
  return {
    async add() {
      await fs.mkdir(folder, { recursive: true });
      const count = (await fs.readdir(folder, { withFileTypes: true })).length + 1;
      await fs.writeFile(`${folder}/${count}`, "");
      return count;
    },
    clear: () => fs.rm(folder, { recursive: true, force: true }),
  };
}
