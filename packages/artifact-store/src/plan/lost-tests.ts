import { posix } from "node:path";
import { citedTestsOf, declaresTest, type Evidence, type TestPlace, withLostTest } from "@bmad/documents";
import type { Reader } from "./reader.js";

/** The evidence as it stands today: a story whose test has since been deleted is no longer proven. No test is run. */
export async function withoutLostTests(reader: Reader, records: readonly Evidence[]): Promise<Evidence[]> {
  const places = records.flatMap(({ files }) => Object.values(files?.tests ?? {}));
  let everything: Promise<string[]> | undefined;

  async function holds(file: string, name: string | undefined): Promise<boolean> {
    if ((await reader.kindOf(file)) !== "file") return false;
    return name === undefined || declaresTest((await reader.read(file)).text, name);
  }

  /** The user may have moved it, so the project is searched before it is given up. */
  async function isThere({ file, name }: TestPlace): Promise<boolean> {
    if (await holds(file, name)) return true;
    everything ??= reader.walk(".");
    const isAnothers = (path: string): boolean => places.some((place) => place.file === path && place.name === name);
    const mayHoldIt = (path: string): boolean =>
      posix.basename(path) === posix.basename(file) ||
      (name !== undefined && posix.extname(path) === posix.extname(file) && /test|spec/i.test(path));
    const candidates = (await everything).filter((path) => mayHoldIt(path) && !isAnothers(path));
    return (await Promise.all(candidates.map((path) => holds(path, name)))).includes(true);
  }

  return Promise.all(
    records.map(async (recorded) => {
      let evidence = recorded;
      for (const id of citedTestsOf(recorded)) {
        const place = recorded.files?.tests[id];
        if (place && !(await isThere(place))) evidence = withLostTest(evidence, id, `is no longer in ${place.file}`);
      }
      return evidence;
    }),
  );
}
