import { mkdir, open, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { BmadError, ifExists } from "@bmad/core";

/** An append-only file of JSON lines, with one writer at a time. */
export interface Journal<Entry> {
  /** Resolves once the entry is on disk. Entries are written in the order of the calls. */
  append(entry: Entry): Promise<void>;
  close(): Promise<void>;
}

/** A last line without its line end was cut short by a crash, or is being written: it was never acknowledged. */
function wholeLength(bytes: Buffer): number {
  return bytes.lastIndexOf("\n") + 1;
}

/** The entries of a journal, or none if there is no file. A last line that a crash cut short is left out. */
export async function loadJournal(path: string): Promise<unknown[]> {
  const bytes = (await ifExists(readFile(path))) ?? Buffer.alloc(0);
  const lines = bytes.toString("utf8", 0, wholeLength(bytes)).split("\n").slice(0, -1);
  return lines.map((line, index): unknown => {
    try {
      return JSON.parse(line);
    } catch (cause) {
      const hint = "Restore the file, or delete that line and all after it to go back to that point.";
      throw new BmadError("corrupt-journal", `${path}:${index + 1}: this line is not JSON.`, { hint, cause });
    }
  });
}

/** Opens or creates a journal for its one writer, dropping a last line that a crash cut short. */
export async function openJournal<Entry>(path: string): Promise<Journal<Entry>> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, "a+");
  await file.truncate(wholeLength(await file.readFile()));
  let waiting = "";
  // After a failed write this stays rejected, so that nothing is ever written after a gap.
  let written: Promise<void> = Promise.resolve();

  async function flush(): Promise<void> {
    const lines = waiting;
    waiting = "";
    await file.appendFile(lines);
    await file.datasync();
  }

  return {
    append(entry) {
      // Entries that arrive during one write share the next.
      if (waiting === "") written = written.then(flush);
      waiting += `${JSON.stringify(entry)}\n`;
      return written;
    },
    async close() {
      await Promise.allSettled([written]);
      await file.close();
    },
  };
}
