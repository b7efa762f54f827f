import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import * as z from "zod";
import { explainConfig, mergeLayers, parseLayer } from "../src/index.js";

const schema = z.strictObject({
  name: z.string().optional(),
  version: z.literal(1, "Upgrade to read this file").optional(),
  proxy: z.string().nullable().optional(),
  team: z
    .strictObject({
      autonomy: z.enum(["auto", "guided"]).default("auto"),
      parallel_devs: z.int().min(1).default(2),
      tags: z.array(z.string()).default([]),
    })
    .prefault({}),
  agents: z.record(z.string(), z.strictObject({ enabled: z.boolean().default(true) })).default({}),
  method: z.union([z.enum(["swarm", "bmad"]), z.strictObject({ phases: z.array(z.string()) })]).optional(),
});

const merge = (...texts: string[]) =>
  mergeLayers(
    schema,
    texts.map((text, at) => parseLayer(`${at}.yaml`, text)),
  );

describe("merging", () => {
  it("merges maps by key and replaces lists", () => {
    const { value, origin } = merge("team:\n  parallel_devs: 5\n  tags: [a, b]\n", "\nteam:\n  tags:\n    - c\n");
    expect(value?.team).toEqual({ autonomy: "auto", parallel_devs: 5, tags: ["c"] });
    expect(origin(["team", "parallel_devs"])).toEqual({ file: "0.yaml", line: 2 });
    expect(origin(["team", "tags", 0])).toEqual({ file: "1.yaml", line: 4 });
    expect(origin(["team", "tags", 1])).toBeUndefined();
    expect(origin(["team", "autonomy"])).toBeUndefined();
  });

  it("ignores a key with nothing after it, and empty files", () => {
    expect(merge("team: {parallel_devs: 5}", "team:\n  # none\n", "", "---\n# x").value?.team.parallel_devs).toBe(5);
  });

  it("takes null as a return to the default, unless the schema accepts null", () => {
    const { value, origin } = merge("team: {parallel_devs: 5}\nproxy: x", "team: null\nproxy: ~");
    expect(value).toMatchObject({ team: { parallel_devs: 2 }, proxy: null });
    expect(origin(["team", "parallel_devs"])).toBeUndefined();
  });

  it("reads a BOM, CRLF and a choice in any letter case", () => {
    const { value, origin } = merge("\uFEFFmethod: BMAD\r\nteam:\r\n  autonomy: Guided\r\n");
    expect(value).toMatchObject({ method: "bmad", team: { autonomy: "guided" } });
    expect(origin(["team", "autonomy"])?.line).toBe(3);
  });

  it("keeps the spelling of a number where text is wanted", () => {
    expect(merge("name: 4.10\nteam: {tags: [007, true]}").value).toMatchObject({
      name: "4.10",
      team: { tags: ["007", "true"] },
    });
  });

  it("reads a quoted number, and the words for true and false", () => {
    expect(merge('team: {parallel_devs: "3"}\ragents: {qa: {enabled: No}}').value).toMatchObject({
      team: { parallel_devs: 3 },
      agents: { qa: { enabled: false } },
    });
  });

  it("follows anchors and merge keys", () => {
    const { value } = merge("agents:\n  a: &off {enabled: false}\n  b:\n    <<: *off\n");
    expect(value?.agents.b).toEqual({ enabled: false });
  });

  it("treats __proto__ as a key like any other", () => {
    merge("agents: {}", "agents: {__proto__: {enabled: false}}");
    expect(({} as { enabled?: boolean }).enabled).toBeUndefined();
  });

  it("explains each value and what it overrides", () => {
    const flags = { file: "--name", value: { name: "c" }, diagnostics: [] };
    const settings = explainConfig(mergeLayers(schema, [parseLayer("home", "\nname: a"), flags]));
    expect(settings).toContainEqual({
      key: "name",
      value: "c",
      origin: { file: "--name", line: 1 },
      overrides: [{ file: "home", line: 2, value: "a" }],
    });
    expect(settings).toContainEqual({ key: "team.parallel_devs", value: 2, origin: null, overrides: [] });
  });

  it("names, for any layers, a line that holds the winning key and value", async () => {
    const key = fc.constantFrom("a", "b", "c");
    const leaf = fc.integer({ min: 0, max: 999 });
    const tree = fc.dictionary(key, fc.oneof(leaf, fc.dictionary(key, fc.oneof(leaf, fc.dictionary(key, leaf)))));
    const property = fc.property(fc.array(tree, { maxLength: 4 }), (trees) => {
      const texts = trees.map((value) => stringify(value));
      const layers = texts.map((text, at) => parseLayer(String(at), text));
      const merged = mergeLayers(z.unknown(), layers);
      expect(mergeLayers(z.unknown(), [...layers, ...layers.slice(-1)]).value).toEqual(merged.value);
      for (const { key: path, value, origin } of explainConfig(merged)) {
        const line = texts[Number(origin?.file)]?.split("\n")[Number(origin?.line) - 1];
        expect(line?.trim()).toBe(`${path.at(-1)}: ${JSON.stringify(value)}`);
      }
    });
    await fc.assert(property);
  });
});

describe("diagnostics", () => {
  const bomb = "bcdefgh"
    .split("")
    .map((name, at) => `${name}: &${name} [${`*${"abcdefg"[at]}, `.repeat(9)}]`)
    .join("\n");

  it.each([
    ["team:\n  paralel_devs: 3", "config-unknown-key", 2, "Did you mean `parallel_devs`?"],
    ["agents:\n  qa:\n    Enabled: true", "config-unknown-key", 3, "Did you mean `enabled`?"],
    ["name: a\nautonomy: auto", "config-unknown-key", 2, "Nest `autonomy` under `team`."],
    ["team.autonomy: auto", "config-unknown-key", 1, "Nest `autonomy` under `team`."],
    ["team:\n  autonomy: guidd", "config-invalid-value", 2, "Did you mean `guided`?"],
    ["team:\n  tags: a", "config-invalid-value", 2, "must be a list"],
    ["team:\n  parallel_devs: 0", "config-invalid-value", 2, ">=1"],
    ["\nmethod: {}", "config-missing-key", 2, "method.phases"],
    ["version: 2", "config-invalid-value", 1, "Upgrade to read this file"],
    ["team: ['a']\u00A0\nname: a", "config-syntax", 1, "no-break"],
    ["```yaml\nname: a\n```", "config-syntax", 1, "```"],
    ["name: a\nname: b", "config-syntax", 2, "Keep one"],
    ["team:\n\ttags: []", "config-syntax", 2, "spaces"],
    ["name: a\n---\nname: b", "config-syntax", 2, "one document"],
    ["# list\n- a", "config-not-a-map", 2, "key: value"],
    ["team: &loop\n  tags: [*loop]", "config-syntax", 1, "nested"],
    [`a: &a [x]\n${bomb}`, "config-syntax", 1, "alias"],
    [`a: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, "config-syntax", 1, "YAML"],
    ["#".repeat(1_000_001), "config-too-large", 1, "characters"],
    [Array.from({ length: 2001 }, (_, key) => `k${key}: 1`).join("\n"), "config-too-large", 1, "keys"],
  ])("case %#", (text, code, line, words) => {
    const { value, diagnostics } = merge(text, "proxy: x");
    expect(value).toBeUndefined();
    expect(diagnostics).toMatchObject([{ code, severity: "error", file: "0.yaml", line }]);
    expect(`${diagnostics[0]?.message} ${diagnostics[0]?.hint}`).toContain(words);
  });

  it("gives a value or an error for any text", async () => {
    const piece = fc.constantFrom("team", "name", ": ", "\n", "  ", "- ", "[", "}", "&a ", "*a", "!", "<<", '"', "? ");
    const property = fc.property(fc.string({ unit: piece }), (text) => {
      const { value, diagnostics } = merge(text);
      expect(value === undefined).toBe(diagnostics.length > 0);
    });
    await fc.assert(property);
  });
});

it("converts nothing with coercion off, and still takes null for the default", () => {
  const strict = z.object({
    level: z.enum(["quiet"]).optional(),
    retries: z.int().default(3),
    name: z.string().optional(),
  });
  const merge = (text) => mergeLayers(strict, [parseLayer("a.yaml", text)], { coerce: false });
  expect(merge('level: Quiet\nretries: "5"\nname: 4.10').diagnostics.map(({ line }) => line)).toEqual([1, 2, 3]);
  expect(merge("retries: null").value).toEqual({ retries: 3 });
});

it.each(["team:\u00A0\n  name: 'a\u00A0b'", "team\u00A0:\n\u00A0\u00A0name:\u00A0'a\u00A0b'"])(
  "a no-break space around a key is a space, and one inside quotes stays: %j",
  (text) => expect(parseLayer("a.yaml", text).value).toEqual({ team: { name: "a\u00A0b" } }),
);

it("a no-break space in a pasted command is a space, and one in French text stays", () => {
  const { value } = parseLayer("a.yaml", "test: npm\u00A0test\nname: Prêt\u00A0!");
  expect(value).toEqual({ test: "npm test", name: "Prêt\u00A0!" });
});
