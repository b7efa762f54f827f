// Evidence says where a story's tests and code are, so that later commits can be held to them.

import { declaresTest, type TestPlace } from "@bmad/documents";
import { classifyFile, isSourceFile } from "@bmad/proof";
import { mustBeProven } from "../engine/kinds.js";
import { type Gate, PASSED, type PendingJobs, type Results, type TaskChange, type Texts } from "./gate.js";

/** A story that changes more is rechecked on these alone. */
const MAX_CODE_FILES = 40;

/** It comes after the proof, whose tests it looks for. */
export const testPlaces: Gate = {
  steps: ["test"],
  judge(change, results) {
    const { task, stored, facts } = change;
    if (!facts.proofFacts || !mustBeProven(task)) return PASSED;
    const read = changedSources(change, results);
    if ("needs" in read) return read;
    const found = facts.proofFacts.tests.flatMap(({ id }) => {
      const place = placeOf(id, read.texts);
      return place ? [[id, place] as const] : [];
    });
    const written = Object.entries(read.texts).flatMap(([path, text]) =>
      classifyFile(path, text) === "code" ? path : [],
    );
    // A story that is built again may keep the tests of its first build.
    const earlier = stored.evidence[task.story ?? ""]?.files;
    const code = [...new Set([...written, ...(earlier?.code ?? [])])].slice(0, MAX_CODE_FILES);
    return { passed: true, facts: { files: { code, tests: { ...earlier?.tests, ...Object.fromEntries(found) } } } };
  },
};

/** The source files of the project that the work adds or alters, as it leaves them. */
export function changedSources({ commit, files }: TaskChange, results: Results): PendingJobs | { texts: Texts } {
  const paths = files.flatMap(({ path, change }) =>
    change !== "deleted" && isSourceFile(path) && !path.startsWith("../") ? path : [],
  );
  const texts = results.files.sources;
  return texts ? { texts } : { needs: [{ type: "read", key: "sources", commit, paths }] };
}

/** Where among `texts` the test of that id is. A runner may put its groups before its title, and parameters after it. */
export function placeOf(id: string, texts: Texts): TestPlace | undefined {
  const isNamed = (path: string): boolean => id.includes(path.replace(/.*\//, ""));
  const tests = Object.keys(texts).filter((path) => classifyFile(path, texts[path]) === "test");
  const inline = Object.keys(texts).filter((path) => /#\[(\w+::)?test\]|import\.meta\.vitest/.test(texts[path] ?? ""));
  const paths = [...tests.filter(isNamed), ...tests, ...inline];
  const words = (id.split(" > ").at(-1) ?? id).replace(/\[.*]$|\(\)$/, "").split(" ");
  for (const name of words.map((_, at) => words.slice(at).join(" "))) {
    const file = paths.find((path) => declaresTest(texts[path] ?? "", name));
    if (file !== undefined) return { file, name };
  }
  const file = tests.find(isNamed) ?? (tests.length === 1 ? tests[0] : undefined);
  return file === undefined ? undefined : { file };
}
