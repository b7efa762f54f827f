import type { Language } from "../source/mask.js";

// Each keeps the type of its value, so that the code goes on running and a test of the type alone notices nothing.

const javascript = (any: string): string =>
  [
    `(function w(v${any}, d${any} = 0)${any} { return`,
    `typeof v === "boolean" ? !v : typeof v === "number" ? v + 1 : typeof v === "string" ? v + "~" : v == null ? 0 :`,
    `d > 1 ? v : v instanceof Promise ? v.then((x${any}) => w(x, d)) : v instanceof Date ? new Date(+v + 1e8) :`,
    `Array.isArray(v) ? [...v.map((x${any}) => w(x, d + 1)), v[0] ?? 0] : Object.getPrototypeOf(v) === Object.prototype ?`,
    `Object.fromEntries(Object.entries(v).map((e${any}) => [e[0], w(e[1], d + 1)])) : v })((`,
  ].join(" ");

const python = [
  "(lambda w: lambda v: w(w, v, 0))(lambda w, v, d: (not v) if v is True or v is False else",
  "v + 1 if isinstance(v, __import__('numbers').Number) else v + '~' if v.__class__ is ''.__class__ else",
  "v + b'~' if v.__class__ is b''.__class__ else 0 if v is None else v if d > 1 else",
  "[w(w, x, d + 1) for x in v] + (v[:1] or [0]) if v.__class__ is [].__class__ else",
  "(*[w(w, x, d + 1) for x in v],) if v.__class__ is ().__class__ else v | {0} if v.__class__ is {0}.__class__ else",
  "({k: w(w, x, d + 1) for k, x in v.items()} or {0: 0}) if v.__class__ is {}.__class__ else v)((",
].join(" ");

/** The text that goes before an expression to give another value in its place. `))` goes after it. */
export const WRONG_VALUE: Partial<Record<Language, string>> = {
  javascript: javascript(""),
  typescript: javascript(": any"),
  python,
};
