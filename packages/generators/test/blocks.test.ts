import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setMarkedBlock } from "../src/index.js";
import { project } from "./project.js";

const block = (text, path = "CLAUDE.md") => ({ kind: "block", path, id: "guide", text });
const pieces = fc.constantFrom("\n", "\r\n", "# Mine", " ", "\uFEFF", "$&", "see <!-- bmad-swarm:end guide -->");
const markdown = fc.array(pieces).map((parts) => parts.join(""));

describe("a marked block", () => {
  test("leaves any file byte for byte as it was", async () => {
    await fc.assert(
      fc.asyncProperty(markdown, markdown, async (mine, content) => {
        const p = project({ "CLAUDE.md": mine });
        await p.generate([block("first")]);
        expect((await p.generate([block(content)])).diagnostics).toEqual([]);
        expect(p.read("CLAUDE.md").startsWith(mine)).toBe(true);
        expect((await p.generate([block(content)])).done).toEqual([]);
        await p.remove();
        expect(p.files()).toEqual({ "CLAUDE.md": mine });
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("keeps what is later written around it", async () => {
    const p = project();
    await p.generate([block("one")]);
    p.write({ "CLAUDE.md": `Above\n${p.read("CLAUDE.md")}Below\n` });
    await p.generate([block("two")]);
    expect(p.read("CLAUDE.md")).toMatch(/^Above\n<!--.*\n\ntwo\n\n<!--.*\nBelow\n$/);
    await p.remove();
    expect(p.read("CLAUDE.md")).toBe("Above\nBelow\n");
  });

  test("keeps an edit inside it", async () => {
    const p = project({ "CLAUDE.md": "Mine\n" });
    await p.generate([block("one")]);
    p.write({ "CLAUDE.md": p.read("CLAUDE.md").replace("one", "one, and mine") });
    expect((await p.generate([block("two")])).diagnostics).toMatchObject([{ code: "edit-kept", line: 3 }]);
    await p.remove();
    expect(p.read("CLAUDE.md")).toContain("one, and mine");
  });

  test("is written once into two names for one file, and keeps the link and the mode", async () => {
    const p = project({ "AGENTS.md": "Mine" });
    p.vol.chmodSync("/p/AGENTS.md", 0o600);
    p.vol.symlinkSync("/p/AGENTS.md", "/p/CLAUDE.md");
    await p.generate([block("ours"), block("ours", "AGENTS.md")]);
    await p.generate([block("ours", "AGENTS.md")]);
    expect(p.read("AGENTS.md").match(/ours/g)).toHaveLength(1);
    await p.generate([block("ours"), block("ours", "AGENTS.md")]);
    await p.remove();
    expect(p.read("AGENTS.md")).toBe("Mine");
    expect(p.vol.lstatSync("/p/CLAUDE.md").isSymbolicLink()).toBe(true);
    expect(p.vol.statSync("/p/AGENTS.md").mode & 0o777).toBe(0o600);
  });

  test("with a marker missing is an error at its line, and the lock stays for another try", async () => {
    const p = project({ "CLAUDE.md": "Mine\n" });
    await p.generate([block("one")]);
    const broken = p.read("CLAUDE.md").replace(/<!-- bmad-swarm:end.*/, "My notes");
    p.write({ "CLAUDE.md": broken });
    expect(await p.remove()).toMatchObject({
      done: [],
      diagnostics: [{ code: "broken-markers", severity: "error", line: 3 }],
    });
  });

  test("cannot be closed by its own content, and ignores other blocks", () => {
    const text = setMarkedBlock(setMarkedBlock(undefined, "a", "<!-- bmad-swarm:end a -->"), "ab", "kept");
    expect(setMarkedBlock(text, "a", "new")).toBe(setMarkedBlock(setMarkedBlock(undefined, "a", "new"), "ab", "kept"));
  });
});
