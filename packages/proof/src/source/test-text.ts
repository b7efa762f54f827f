import type { ChangedFile } from "../model.js";
import { type Hunk, hunksOf, indentOf, linesOf } from "./lines.js";
import { languageOf, mask } from "./mask.js";

export const DECLARATION =
  /^\s*(await )?((t\.)?(test|it|describe|suite|context)(\.\w+)*[ (`]|(async )?def test|class Test|func Test|@Test\b|#\[(\w+::)?test)/;
const TEST_NAME = /(['"`])((?:\\.|.)+?)\1|\b(?:def|func|fn|void) (\w+)/;
const IMPORT =
  /^(import [^;'"]*['"][^'"\n]+['"];?|from \S+ import (\([^)]*\)|.*)|import [\w., ]+|const [^=;]+= require\(.*\);?)\r?$/gm;
const BESIDE_A_TEST = /^\s*(@pytest\.mark\.|[)\]}]|\/\/|#)/;
/** What a new test could use to alter how its neighbours run. */
const REACHES_OUT = /mock|patch|stub|setattr|\.extend\(|\bglobal|^\s*(assert|expect)(\.\w+)* *=[^=]/im;

/** Whether an edit adds whole tests and imports and nothing else, so that the old tests run just as they did. */
export function onlyAddsTests({ path, before, after }: ChangedFile): boolean {
  const language = languageOf(path);
  if (before === undefined || after === undefined || !language) return false;
  const imports = (text: string): string[][] =>
    (text.match(IMPORT) ?? []).map((line) => line.match(/[\w./@:-]+/g) ?? []);
  const [had, has] = [imports(before), imports(after)];
  if (!had.every((words) => has.some((now) => words.every((word) => now.includes(word))))) return false;

  const [old, now] = [before.replace(IMPORT, ""), after.replace(IMPORT, "")];
  const [oldLines, newLines] = [new Set(linesOf(old)), linesOf(now)];
  const addsTests = ({ at, added, removed }: Hunk): boolean => {
    const lines = added.filter(Boolean);
    if (removed.some(Boolean)) return false;
    if (lines[0] === undefined) return true;
    const indent = indentOf(lines[0]);
    const code = mask(lines.join("\n"), language);
    const outer = code.split("\n").filter((line) => line.trim() !== "" && indentOf(line) <= indent);
    const next = newLines.slice(at + added.length).find(Boolean) ?? "";
    return (
      outer.every((line) => DECLARATION.test(line) || BESIDE_A_TEST.test(line)) &&
      code.split(/[([{]/).length === code.split(/[)\]}]/).length &&
      indentOf(next) <= indent &&
      !/\/\*|\*\/|"""|'''/.test(code) &&
      !REACHES_OUT.test(code) &&
      // In Python, a second definition replaces the first.
      !outer.some((line) => /\b(def|class) /.test(line) && oldLines.has(line.trimEnd()))
    );
  };
  return hunksOf(old, now).every(addsTests);
}

/** Gives a test of whether a unified diff declares the test of some id, which it did not have before. */
export function addsTest(patch: string): (id: string) => boolean {
  const declared = (mark: string): string[] =>
    linesOf(patch)
      .filter((line) => line.startsWith(mark) && DECLARATION.test(line.slice(1)))
      .flatMap((line) => nameIn(line) ?? []);
  const removed = new Set(declared("-"));
  const names = declared("+").filter((name) => !removed.has(name));
  return (id) => names.some((name) => ` > ${id.replace(/\[.*]$/, "")}`.endsWith(` > ${name}`));
}

export function nameIn(declaration: string): string | undefined {
  const [, , title, identifier] = TEST_NAME.exec(declaration) ?? [];
  return title?.replace(/\\(.)/g, "$1") ?? identifier;
}

/** Whether new tests look at the text of a changed source file, which any text would satisfy. */
export function readsSource(tests: ChangedFile[], code: ChangedFile[]): boolean {
  const names = code
    .filter(({ path }) => (languageOf(path) ?? "data") !== "data")
    .map(({ path }) => path.split("/").at(-1) ?? path);
  const lines = tests.flatMap(({ before = "", after = "" }) => hunksOf(before, after).flatMap(({ added }) => added));
  return lines.some(
    (line) =>
      /getsource\(/.test(line) ||
      (/readFile|read_text|\bopen\(/.test(line) && names.some((name) => line.includes(name))),
  );
}
