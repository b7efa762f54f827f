import { childOf } from "@bmad/syntax";
import { isBareString, isBlock, partsOf } from "../code/functions.js";
import type { Dialect } from "./dialect.js";

// Declarations are hoisted, so these work from the end of a file. They import nothing, so that a test's mocks do not reach them
// and a bundle for the browser still builds. A wrong value keeps its type, so that a test of the type alone notices nothing.
const support = (switches: string, isTyped: boolean): string =>
  `
function _bmad_on(id) {
  const g = globalThis, p = g.process, vitest = g.__vitest_worker__, jest = g[Symbol.for("$$jest-matchers-object")]?.state;
  const file = vitest?.filepath ?? jest?.testPath ?? (p?.env?.NODE_TEST_CONTEXT ? p.argv[1] : "") ?? "";
  const title = (vitest ? vitest.current?.type === "test" && vitest.current.name : jest?.currentTestName) || "";
  const state = (_bmad_on.state ??= { seen: new Set(), path: p?.env?.BMAD_JUNIT, switches: ${switches} });
  if (state.file !== file || state.title !== title) {
    state.file = file; state.title = title; state.seen.clear();
    state.test = file + "\\t" + title.replace(/\\s/g, " ") + "\\t";
    state.scope = state.test.slice(file.lastIndexOf("/") + 1);
  }
  if (state.switches) return state.switches[id]?.some((scope) => state.scope.startsWith(scope)) ?? false;
  if (state.path && !state.seen.has(id)) {
    state.seen.add(id);
    try { (p.getBuiltinModule?.("fs") ?? p.mainModule.require("fs")).appendFileSync(state.path + ".hits", id + "\\t" + state.test + "\\n"); } catch {}
  }
  return false;
}
function _bmad_flip(id, value) { return _bmad_on(id) ? !value : value; }
function _bmad_value${isTyped ? "<T,>(id: number, value: T): T" : "(id, value)"} {
  const isPlain = (v) => !Object.getPrototypeOf(Object.getPrototypeOf(v) ?? Object.prototype);
  const kindOf = (v) => v === null || typeof v !== "object" ? (v == null ? "Nothing" : typeof v) :
    v.$$typeof ? ("props" in v ? "Element" : "") : isPlain(v) ? "Plain" : Object.prototype.toString.call(v).slice(8, -1);
  const wrong = (v, depth) => {
    const kind = kindOf(v), inner = (each) => wrong(each, depth + 1);
    if (kind === "boolean") return !v;
    if (kind === "number") return v + Math.floor(Math.abs(v) / 2) + 1;
    if (kind === "bigint") return v + BigInt(1);
    if (kind === "string") return v ? v.slice(0, v.length >> 1) + "~" + v.slice(v.length >> 1) : "~";
    if (kind === "Nothing") return 0;
    if (kind === "Element") return null;
    if (kind === "Date") return new Date(+v + 4e9);
    if (kind === "Promise") return v.then((each) => wrong(each, depth));
    if (kind === "Response") return new Response("null", { status: 418 });
    if (kind === "Uint8Array") return v.constructor.from([126, ...v]);
    if (kind === "Set" || kind === "Map") return new v.constructor(v.size ? [] : [[0, 0]]);
    if (depth > 2) return v;
    if (kind === "Array") return [...v.map(inner), v[0] ?? 0];
    return kind === "Plain" ? Object.fromEntries(Object.entries(v).map(([key, each]) => [key, inner(each)])) : v;
  };
  const canBeWrong = /^(boolean|number|bigint|string|Nothing|Element|Date|Promise|Response|Uint8Array|Set|Map|Array|Plain)$/;
  return canBeWrong.test(kindOf(value)) && _bmad_on(id) ? wrong(value, 0) : value;
}
`.replaceAll("function _bmad", ";function _bmad");

export const javascript = (isTyped: boolean): Dialect => ({
  probe(node, id) {
    const body = childOf(node, "body");
    if (!body) return undefined;
    if (!isBlock(body)) return { start: body.start, end: body.end, before: `(_bmad_on(${id}), `, after: ")" };
    const first = partsOf(body).find((each) => !isBareString(each));
    return first && { start: first.start, end: body.end, before: `_bmad_on(${id}); ` };
  },
  support(root, fileId, switches) {
    const start = root.children[0]?.type === "hash_bang_line" ? root.children[0].end + 1 : 0;
    const after = `${support(JSON.stringify(switches ?? null), isTyped)};_bmad_on(${fileId});\n`;
    return [{ start, end: root.end, before: "/* eslint-disable */ // @ts-nocheck\n", after }];
  },
});
