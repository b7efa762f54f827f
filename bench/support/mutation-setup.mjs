// Lets Mocha run the runner's pure tests. It keeps them loaded from one mutant to the next, which Vitest does not.
import { existsSync, readFileSync } from "node:fs";
import { registerHooks, stripTypeScriptTypes } from "node:module";

export { expect, vi } from "vitest";

const withEach = (declare) =>
  Object.assign(declare, {
    each: (rows) => (title, body) =>
      rows.forEach((row, at) => {
        declare(`${title} (${at})`, () => body(...(Array.isArray(row) ? row : [row])));
      }),
  });

export const describe = withEach((title, body) => globalThis.describe(title, body));
export const test = withEach((title, body) => globalThis.it(title, body));
export const it = test;

registerHooks({
  resolve(specifier, context, next) {
    if (!context.parentURL?.endsWith(".ts")) return next(specifier, context);
    if (specifier === "vitest") return { url: import.meta.url, shortCircuit: true };
    const source = specifier.startsWith(".") && new URL(specifier.replace(/\.js$/, ".ts"), context.parentURL);
    return next(source && existsSync(source) ? source.href : specifier, context);
  },
  load(url, context, next) {
    if (!url.endsWith(".ts")) return next(url, context);
    const source = stripTypeScriptTypes(readFileSync(new URL(url), "utf8"), { mode: "transform" });
    return { format: "module", source, shortCircuit: true };
  },
});
