import { expect, test } from "vitest";
import { declarationsOf, descendantsOf, loadParser } from "../src/index.js";

const treeOf = async (path, text) => (await loadParser([path]))(path, text);

test.each([
  [
    "a.ts",
    `import d, { x as y } from "m"; export const { p, q: r = 1 } = o, table = { "k": 1, s };
    enum E { A, B = 2 } class C { n = 1; get v() { return 1 } set v(x) {} }`,
    "d y p r table table.k table.s E E.A E.B C C.n C.v(get) C.v(set)",
  ],
  ["a.tsx", "export function Page() { const a = 1; return <p>{a}</p>; }", "Page Page.a"],
  ["a.jsx", "class A { b = <i />; c() {} }", "A A.b A.c"],
  [
    "a.py",
    "from m import a, b as c\nX, Y = 1, {'k': 2}\nclass C:\n  @property\n  def v(s): pass\n  @v.setter\n  def v(s, x): pass\n",
    "a c X Y X.k C C.v C.v(@v.setter)",
  ],
  [
    "a.go",
    "package a\nconst A, B = 1, 2\ntype T struct { n int }\nfunc (t *T) M() {}\nfunc F() {}\n",
    "A B T T.n T.M F",
  ],
  [
    "a.rs",
    "use m::{a, b as c};\nstruct T { n: u8 }\nimpl T { fn m() {} }\nmod tests { fn t() {} }",
    "a c T T.n T T.m tests tests.t",
  ],
  ["A.java", "class A { int n; void m(int a) {} void m(String a, int b) {} }", "A A.n A.m(int) A.m(String,int)"],
  ["A.cs", "namespace N { class A { int P { get; } void M(int a) {} } }", "N N.A N.A.P N.A.M(int)"],
])("finds what %s declares, and sees when it is cut short", async (path, text, expected) => {
  const tree = await treeOf(path, text);
  const names = declarationsOf(tree).map(
    ({ scope, name, signature }) => [...scope, name].join(".") + (signature && `(${signature})`),
  );
  expect(names.join(" ")).toBe(expected);
  expect(tree.errorLines).toEqual([]);
  expect((await treeOf(path, `${text}\n(((`)).errorLines).not.toEqual([]);
});

test("ranges hold with a BOM, CRLF and wide characters", async () => {
  const text = "\uFEFF// 日本 😀\r\nfunction f() {\r\n}\r\n";
  const tree = await treeOf("a.js", text);
  const [{ node }] = declarationsOf(tree);
  expect([tree.errorLines, node.line, node.endLine, node.start]).toEqual([[], 2, 3, text.indexOf("function")]);
});

test("a very deep tree does not overflow the stack", async () => {
  const { root } = await treeOf("a.js", `x = 1${" + 1".repeat(20_000)}`);
  expect(descendantsOf(root).filter(({ type }) => type === "number")).toHaveLength(20_001);
});

test("a file with no grammar, or whose grammar was not asked for, has no tree", async () => {
  const parse = await loadParser(["a.rb", "a.js"]);
  expect([parse("a.rb", "x"), parse("a.py", "x")]).toEqual([undefined, undefined]);
});
