// These languages get probes, which do not know what test is running, and no switches.
import { childOf, type SyntaxNode } from "@bmad/syntax";
import { isBlock, partsOf } from "../code/functions.js";
import type { Dialect } from "./dialect.js";

function dialectOf(statement: (id: number, fileId: number) => string, support?: Dialect["support"]): Dialect {
  return {
    probe(node, id, fileId) {
      const body = childOf(node, "body");
      if (!body || !isBlock(body) || isConstant(node)) return undefined;
      // Java wants `super(...)` first.
      const start = partsOf(body).find(({ type }) => type === "explicit_constructor_invocation")?.end ?? body.start + 1;
      return { start, end: body.end, before: ` ${statement(id, fileId)} ` };
    },
    support: support ?? (() => []),
  };
}

function isConstant({ children }: SyntaxNode): boolean {
  return children.some(({ type, text }) => type === "function_modifiers" && /\bconst\b/.test(text));
}

export const java = dialectOf(
  (id) =>
    `if (System.getProperties().putIfAbsent("bmad.${id}", "") == null) try (java.io.Writer _bmad = ` +
    `new java.io.FileWriter(System.getenv("BMAD_JUNIT") + ".hits", true)) { _bmad.write("${id}\\t\\n"); } ` +
    "catch (java.io.IOException _bmadError) {}",
);

export const csharp = dialectOf(
  (id) =>
    `if (!System.AppContext.TryGetSwitch("bmad.${id}", out bool _bmad${id})) try { lock (typeof(object)) ` +
    `System.IO.File.AppendAllText(System.Environment.GetEnvironmentVariable("BMAD_JUNIT") + ".hits", "${id}\\t\\n"); ` +
    `System.AppContext.SetSwitch("bmad.${id}", true); } catch (System.IO.IOException) {}`,
);

export const rust = dialectOf(
  (id) =>
    "{ static ONCE: ::std::sync::Once = ::std::sync::Once::new(); ONCE.call_once(|| { " +
    'let path = ::std::env::var("BMAD_JUNIT").unwrap_or_default() + ".hits"; ' +
    "let _ = ::std::fs::OpenOptions::new().create(true).append(true).open(path)" +
    `.and_then(|mut log| ::std::io::Write::write_all(&mut log, b"${id}\\t\\n")); }); }`,
);

/** The files of a package share their names, so each has its own number in them. */
const goSupport = (fileId: number): string => `
var bmadSeen${fileId} bmadSync.Map
func bmadHit${fileId}(id string) {
  if _, seen := bmadSeen${fileId}.LoadOrStore(id, true); seen { return }
  log, err := bmadOs.OpenFile(bmadOs.Getenv("BMAD_JUNIT")+".hits", bmadOs.O_WRONLY|bmadOs.O_CREATE|bmadOs.O_APPEND, 0666)
  if err == nil { log.WriteString(id + "\\t\\n"); log.Close() }
}
`;

export const go = dialectOf(
  (id, fileId) => `bmadHit${fileId}("${id}");`,
  (root, fileId, switches) => {
    const start = root.children.find(({ type }) => type === "package_clause")?.end;
    const before = '; import (bmadOs "os"; bmadSync "sync")';
    return start === undefined || switches ? [] : [{ start, end: root.end, before, after: goSupport(fileId) }];
  },
);
