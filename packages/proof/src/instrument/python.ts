import { childOf } from "@bmad/syntax";
import { isBareString, partsOf, statementsOf } from "../code/functions.js";
import type { Dialect } from "./dialect.js";

// What they call is bound as the module loads, so that a test's patches do not reach it. The built-in names are taken from their
// module, since the file may define its own `list` or `set`. A wrong value keeps its type.
const support = (switches: string): string => `import builtins as _bmad_b, os as _bmad_os, numbers as _bmad_numbers
def _bmad_on(id, switches=${switches}, seen={0}, env=_bmad_os.environ, path=_bmad_os.environ.get("BMAD_JUNIT"), io=(_bmad_os.open, _bmad_os.write, _bmad_os.close)):
    file, _, title = env.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0].partition("::")
    if switches is None and (not path or (id, file, title) in seen):
        return False
    test = "%s\\t%s\\t" % (file, title.replace("\\t", " "))
    if switches is not None:
        return test[file.rfind("/") + 1:].startswith((*switches.get("%d" % id, ()),))
    seen.add((id, file, title))
    try:
        log = io[0](path + ".hits", _bmad_os.O_WRONLY | _bmad_os.O_CREAT | _bmad_os.O_APPEND, 0o666)
        io[1](log, ("%d\\t%s\\n" % (id, test)).encode())
        io[2](log)
    except _bmad_b.Exception:
        pass
    return False
def _bmad_flip(id, value):
    return (not value) if _bmad_on(id) else value
def _bmad_raise(id, error, *cause):
    if _bmad_on(id):
        return
    if cause:
        raise error from cause[0]
    raise error
def _bmad_wrong(v, depth=0, b=_bmad_b):
    kind = b.type(v)
    if kind is b.bool:
        return not v
    if b.issubclass(kind, _bmad_numbers.Number):
        return v + v // 2 + 1 if v > 0 else v - 1
    if kind is b.str or kind is b.bytes:
        return v[:b.len(v) // 2] + ("~" if kind is b.str else b"~") + v[b.len(v) // 2:]
    if v is None:
        return 0
    if depth > 2:
        return v
    if kind is b.list:
        return [_bmad_wrong(each, depth + 1) for each in v] + (v[:1] or [0])
    if kind is b.tuple:
        return (*[_bmad_wrong(each, depth + 1) for each in v],)
    if kind is b.dict:
        return {key: _bmad_wrong(each, depth + 1) for key, each in v.items()} or {0: 0}
    return v ^ {0} if kind is b.set else v
def _bmad_value(id, v, b=_bmad_b):
    kind = b.type(v)
    is_plain = v is None or kind in (b.str, b.bytes, b.list, b.tuple, b.dict, b.set) or b.issubclass(kind, _bmad_numbers.Number)
    return _bmad_wrong(v) if is_plain and _bmad_on(id) else v
`;

export const python: Dialect = {
  probe(node, id) {
    const body = childOf(node, "body");
    const first = body && statementsOf(body)[0];
    if (!first) return undefined;
    const indent = /\n([ \t]*)$/.exec(node.text.slice(0, first.start - node.start))?.[1];
    return { start: first.start, end: node.end, before: `_bmad_on(${id})${indent ? `\n${indent}` : "; "}` };
  },
  support(root, fileId, switches) {
    const first = partsOf(root).find((each) => !isBareString(each) && each.type !== "future_import_statement");
    const before = `${support(switches ? JSON.stringify(switches) : "None")}_bmad_on(${fileId})\n`;
    return first ? [{ start: first.start, end: root.end, before }] : [];
  },
};
