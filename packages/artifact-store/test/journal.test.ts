import { appendFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadJournal, openJournal, tryLock, withLock } from "../src/index.js";

function temporaryPath() {
  const folder = mkdtempSync(join(tmpdir(), "journal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "file");
}

test("entries appended at once are all stored, in order", async () => {
  const path = temporaryPath();
  const journal = await openJournal(path);
  const entries = Array.from({ length: 200 }, (_, index) => ({ index, text: "a\nb" }));
  await Promise.all(entries.map((entry) => journal.append(entry)));
  expect(await loadJournal(path)).toEqual(entries);
  await journal.close();
});

test("a line cut short by a crash is dropped, and writing goes on after the last whole one", async () => {
  const path = temporaryPath();
  writeFileSync(path, '{"n":1}\n{"n":');
  expect(await loadJournal(path)).toEqual([{ n: 1 }]);
  const journal = await openJournal(path);
  await journal.append({ n: 2 });
  await journal.close();
  expect(await loadJournal(path)).toEqual([{ n: 1 }, { n: 2 }]);
});

test("damage in the middle is reported with its line", async () => {
  const path = temporaryPath();
  appendFileSync(path, '{"n":1}\noops\n{"n":3}\n');
  await expect(loadJournal(path)).rejects.toMatchObject({
    code: "corrupt-journal",
    message: expect.stringContaining(":2:"),
  });
});

test.each([false, true])("a lock has one holder, and waiters take turns (temporary: %s)", async (temporary) => {
  const path = temporaryPath();
  const held = await tryLock(path, { temporary });
  expect(await tryLock(path, { temporary })).toBeUndefined();
  let inside = 0;
  const turns = Array.from({ length: 8 }, () =>
    withLock(
      path,
      async () => {
        const seen = ++inside;
        await new Promise((resolve) => setImmediate(resolve));
        inside--;
        return seen;
      },
      { temporary },
    ),
  );
  await held.release();
  expect(await Promise.all(turns)).toEqual(Array(8).fill(1));
  expect(existsSync(path)).toBe(!temporary);
});
