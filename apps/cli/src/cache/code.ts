import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { keep } from "./folder.js";

/** A command's first run may have called little of its code, so later runs add to what is kept. */
const REFRESH_MS = 3_600_000;

type Require = (id: string) => unknown;

/**
 * A `require` for the bundle's files that keeps their compiled code, at paths that start with `prefix`. Node's own cache
 * is taken before a file runs, and so lacks nearly every function. This one is taken at exit, and works on Node 20.
 */
export function cachingRequire(prefix: string): Require {
  const modules = new Map<string, { exports: unknown }>();

  function load(id: string): unknown {
    if (!id.startsWith("./")) return require(id);
    const name = id.slice(2);
    let module = modules.get(name);
    if (!module) {
      module = { exports: {} };
      modules.set(name, module);
      const filename = join(__dirname, name);
      const body = compile(filename, `${prefix}${name}`).runInThisContext() as (...scope: unknown[]) => void;
      body(module.exports, load, module, filename, __dirname);
    }
    return module.exports;
  }

  const unsaved = new Map<string, Script>();
  process.on("exit", () => {
    for (const [path, script] of unsaved) keep(path, script.createCachedData());
  });

  function compile(filename: string, path: string): Script {
    const kept = statSync(path, { throwIfNoEntry: false });
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData: kept && readFileSync(path) });
    if (!kept || script.cachedDataRejected || Date.now() - kept.mtimeMs > REFRESH_MS) unsaved.set(path, script);
    return script;
  }

  return load;
}
