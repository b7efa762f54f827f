import { posix } from "node:path";
import type { ChangedFile } from "../model.js";
import { linesOf } from "./lines.js";

const SPECIFIER = /(?<=\b(?:from|import|require|mock|doMock|importActual|requireActual)\s*\(?\s*["'])[^"'\n]+/g;
const SCRIPT_IMPORT = /^(?:import (?!type )[^;"']*|const [^=;]+= require\()["']([^"'\n]+)/gm;
const PYTHON_IMPORT = /^(?:from|import) ([\w.]+)/gm;
const EXTENSION = /\.([cm]?[jt]sx?|py)$/;

/** A file's name, up to its first dot. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(?<=.)\..*/, "");
}

const moduleOf = (path: string): string => path.replace(EXTENSION, "").replace(/\/(index|__init__)$/, "");

/** An alias such as `@/lib/sum` is taken to name the file whose path ends so. */
function names(importer: string, specifier: string, path: string): boolean {
  if (importer.endsWith(".py")) return `/${moduleOf(path)}`.endsWith(`/${specifier.replaceAll(".", "/")}`);
  if (specifier.startsWith(".")) return moduleOf(posix.join(posix.dirname(importer), specifier)) === moduleOf(path);
  return /^[@~#]\//.test(specifier) && `/${moduleOf(path)}`.endsWith(moduleOf(specifier.slice(1)));
}

/** Whether the file cannot load without one of `paths`. */
export function importsAny({ path, after = "" }: ChangedFile, paths: readonly string[]): boolean {
  const specifiers = [...after.matchAll(path.endsWith(".py") ? PYTHON_IMPORT : SCRIPT_IMPORT)].map(
    ([, name = ""]) => name,
  );
  return specifiers.some((specifier) => paths.some((each) => EXTENSION.test(each) && names(path, specifier, each)));
}

/** By its old path, where each module went that kept most of its lines. */
export function movedModules(files: readonly ChangedFile[]): Map<string, string> {
  const added = files.filter(({ change }) => change === "added");
  const moves = files.flatMap(({ path, change, before = "" }): [string, string][] => {
    if (change !== "deleted" || !EXTENSION.test(path)) return [];
    const lines = linesOf(before).filter(Boolean);
    const kept = ({ after = "" }: ChangedFile): number => {
      const now = new Set(linesOf(after));
      return lines.filter((line) => now.has(line)).length;
    };
    const [best] = added.toSorted((a, b) => kept(b) - kept(a));
    return best && kept(best) > lines.length / 2 ? [[path, best.path]] : [];
  });
  return new Map(moves);
}

/** The text of the file at `path`, importing each moved module from its new place. */
export function withMoves(path: string, text: string, moves: ReadonlyMap<string, string>): string {
  const isPython = path.endsWith(".py");
  return text.replace(isPython ? /(?<=^[ \t]*(?:from|import) )[\w.]+/gm : SPECIFIER, (specifier, at: number) => {
    const [from = "", to] = [...moves].find(([each]) => names(path, specifier, each)) ?? [];
    if (to === undefined) return specifier;
    if (isPython) {
      const dotted = moduleOf(to)
        .slice(moduleOf(from).length - specifier.length)
        .replaceAll("/", ".");
      const isBound =
        text.endsWith("import ", at) && /^\w+$/.test(specifier) && !text.startsWith(`${specifier} as`, at);
      return isBound ? `${dotted} as ${specifier}` : dotted;
    }
    const relative = posix.relative(posix.dirname(path), to).replace(EXTENSION, EXTENSION.exec(specifier)?.[0] ?? "");
    return relative.startsWith("../") ? relative : `./${relative}`;
  });
}
