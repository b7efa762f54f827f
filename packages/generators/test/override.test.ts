import { describe, expect, test } from "vitest";
import { checkOverride, composeAgent, loadOverride, planEject, planOverrideMerge, planUneject } from "../src/index.js";
import { project } from "./project.js";

const PATH = "overrides/agents/qa.md";
const upstream = (prompt) => ({ agent: { name: "qa", description: "Tests.", prompt }, origin: "builtin 1.0.0" });

async function ejected(edit) {
  const p = project();
  const load = () => loadOverride(p.fs, "/p", "qa");
  await p.apply(planEject(await load(), upstream("one\n\ntwo\n\nthree")));
  p.write({ [PATH]: edit(p.read(PATH)) });
  return { ...p, load, merge: async (prompt) => p.apply(planOverrideMerge(await load(), upstream(prompt))) };
}

describe("an ejected agent", () => {
  test("names its source inside the frontmatter, and is not ejected over", async () => {
    const p = await ejected((text) => `${text}mine\n`);
    expect(p.read(PATH)).toMatch(/^---\n# Ejected from builtin 1\.0\.0 /);
    expect(planEject(await p.load(), upstream("new"))).toMatchObject({
      changes: [],
      diagnostics: [{ code: "already-ejected" }],
    });
  });

  test("is found in any letter case, so that no second copy is made", async () => {
    const p = project();
    p.write({ "overrides/agents/QA.md": "Mine." });
    expect(await loadOverride(p.fs, "/p", "qa")).toMatchObject({ path: "overrides/agents/QA.md", text: "Mine." });
  });

  test.each(["\n", "\r\n"])("merges with upstream, in line ending %j", async (eol) => {
    const p = await ejected((text) => text.replace("one", "mine").replaceAll("\n", eol));
    const moved = "one\n\ntwo\n\ntheirs";
    expect(checkOverride(await p.load(), upstream(moved).agent)).toMatchObject([{ code: "upstream-changed" }]);
    await p.merge(moved);
    expect(p.read(PATH).endsWith("mine\n\ntwo\n\ntheirs\n".replaceAll("\n", eol))).toBe(true);
    expect(checkOverride(await p.load(), upstream(moved).agent)).toEqual([]);
    expect((await p.merge(moved)).done).toEqual([]);
  });

  test("holds both sides of a conflict, and is no agent until that is resolved", async () => {
    const p = await ejected((text) => text.replace("two", "mine"));
    const conflict = [{ code: "merge-conflict", severity: "error", line: 9 }];
    expect((await p.merge("one\n\ntheirs\n\nthree")).diagnostics).toMatchObject(conflict);
    expect(p.read(PATH)).toContain("<<<<<<< yours\nmine\n=======\ntheirs\n>>>>>>> upstream\n");
    expect(await p.merge("moved again")).toMatchObject({ done: [], diagnostics: conflict });
    expect(composeAgent({ name: "qa", override: { path: PATH, text: p.read(PATH) } })).toMatchObject({
      diagnostics: conflict,
    });
  });

  test("goes to a backup that replaces no earlier one", async () => {
    const p = await ejected(() => "first");
    await p.apply(planUneject(await p.load()));
    p.write({ [PATH]: "second" });
    await expect(p.merge("any")).rejects.toMatchObject({ code: "no-eject-base" });
    await p.apply(planUneject(await p.load()));
    expect(new Set(Object.values(p.files()))).toEqual(new Set(["first", "second"]));
  });

  test("cannot be named by a path", async () => {
    await expect(loadOverride(project().fs, "/p", "../../README")).rejects.toMatchObject({ code: "invalid-name" });
  });
});
