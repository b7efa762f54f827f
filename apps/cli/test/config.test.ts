import { readFileSync } from "node:fs";
import { swarmConfigSchema, swarmJsonSchema } from "@bmad/sdk";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { sandbox } from "./harness.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const PAGE = "../../../docs/configuration.md";

it("explains each value, and prints no credentials", async () => {
  const box = sandbox({
    "../home/.bmad/swarm.yaml": "run:\n  max_attempts: 5\n  budget_usd: 9\n",
    "swarm.yaml":
      "\uFEFFrun:\r\n  max_attempts: 2\r\nmethodology: {autonomy: Auto}\r\nsources: {remotes: [git+https://s3cret@example.com/a]}",
  });
  const { stdout } = await box.cli("config", "--explain");
  expect(stdout).toMatch(/^swarm.yaml:2 +run.max_attempts: 2 {2}\(overrides 5 at ~\/.bmad\/swarm.yaml:2\)$/m);
  expect(stdout).toMatch(/^~\/.bmad\/swarm.yaml:3 +run.budget_usd: 9$/m);
  expect(stdout).toMatch(/^swarm.yaml:3 +methodology.autonomy: "auto"$/m);
  expect(stdout).toMatch(/^default +run.task_timeout: "30m"$/m);
  expect(stdout).toContain("git+https://example.com/a");
});

it("refuses a typo with its line and the likely key", async () => {
  const box = sandbox({ "swarm.yaml": "methodology:\n  phases:\n    implementation:\n      paralel_devs: 3\n" });
  expect(await box.cli("config", "--json")).toMatchObject({
    exitCode: 2,
    json: { error: { message: expect.stringContaining("swarm.yaml:4"), hint: "Did you mean `parallel_devs`?" } },
  });
});

it("ships the current JSON Schema", () => {
  expect(JSON.parse(read("../dist/swarm.schema.json"))).toEqual(swarmJsonSchema());
});

it("has only valid examples on its page", () => {
  const examples = [...read(PAGE).matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => parse(text) ?? {});
  expect(examples).not.toEqual([]);
  for (const example of examples) expect(swarmConfigSchema.safeParse(example).error).toBeUndefined();
});

it("documents every key (after a change to the schema, run this file with `vitest -u`)", async () => {
  const page = read(PAGE).replace(/(?<=<!-- keys -->\n).*/s, () => `\n${keyList()}\n`);
  await expect(page).toMatchFileSnapshot(PAGE);
});

/** Keys that differ only by a name share an entry, and the names are listed at the end. */
const FAMILIES = [
  {
    key: "methodology.phases.<phase>.enabled",
    member: /^methodology\.phases\.(\w+)\.enabled$/,
    meaning: "Whether runs include that phase.",
  },
  {
    key: "artifacts.<kind>",
    member: /^artifacts\.(?!initiative$)(\w+)$/,
    meaning: "Its path, where the one that we choose is wrong.",
  },
];

function keyList() {
  const keys = rows(swarmJsonSchema(), []);
  const lines = keys.map(({ key, value, meaning }) => {
    const family = FAMILIES.find(({ member }) => member.test(key));
    return `- **\`${family?.key ?? key}\`**${value === "text" ? "" : ` (${value})`}: ${family?.meaning ?? meaning}`;
  });
  const legend = FAMILIES.map(({ key, member }) => {
    const names = keys.flatMap((row) => member.exec(row.key)?.[1] ?? []);
    return `\n\`${/<\w+>/.exec(key)[0]}\` is one of ${names.join(", ")}.`;
  });
  return [...new Set(lines), ...legend].join("\n");
}

function rows(node, path) {
  const { properties, additionalProperties: entry } = node;
  if (node.description?.startsWith("BMAD-Swarm's")) return [];
  if (properties) return Object.entries(properties).flatMap(([key, child]) => rows(child, [...path, key]));
  if (entry) return rows({ description: node.description, ...entry }, [...path, "<name>"]);
  const fallback = JSON.stringify(node.default ?? []).replaceAll('"', "");
  const value =
    fallback === "[]"
      ? valueOf(node)
      : [...(/^(boolean|text)$/.test(valueOf(node)) ? [] : [valueOf(node)]), `default \`${fallback}\``].join("; ");
  return [{ key: path.join("."), value, meaning: node.description }];
}

function valueOf(node) {
  if (node.enum || "const" in node) return (node.enum ?? [node.const]).map((choice) => `\`${choice}\``).join(", ");
  if (node.items) return `list of ${valueOf(node.items)}`;
  if (node.anyOf?.some(({ properties }) => properties)) return "boolean or map";
  if (node.type === "integer") return node.minimum === undefined ? "integer" : `${node.minimum} to ${node.maximum}`;
  return { boolean: "boolean", number: "number" }[node.type] ?? "text";
}

it("takes over a project of BMAD-Swarm 2.0 without an edit", async () => {
  const settings = `methodology:
  ideation: {default_perspectives: [innovation]}
  phases: {ideation: {enabled: true}}
defaults: {model: opus}
agents: {security: {model: sonnet}, reviewer: {model: haiku, isolation: worktree}}
team: {mode: fixed, specializations: [{role: developer, domain: auth}]}
workspaces: [api]
`;
  const ejected = "<!-- EJECTED -->\n\n---\nisolation: worktree\n---\n# Developer\n\nWrite tests first.\n";
  const box = sandbox({
    "swarm.yaml": settings,
    "overrides/agents/developer.md": ejected,
    "overrides/methodology/phases.yaml": "phases: {}\n",
  });
  const { exitCode, json } = await box.cli("init", "--yes", "--json");
  expect(exitCode).toBe(0);
  expect(json.diagnostics.map(({ message }) => message)).toEqual([
    "These settings of BMAD-Swarm have no effect here: methodology.phases.ideation, methodology.ideation, team, workspaces.",
    "BMAD-Swarm's security is not on this team, so its settings have no effect.",
    "This folder of BMAD-Swarm's is not read.",
  ]);
  expect(box.read(".claude/agents/developer.md")).toMatch(/model: opus[^]*Write tests first/);
  expect(box.read(".claude/agents/reviewer.md")).toMatch(
    /model: haiku[^]*isolation: worktree|isolation: worktree[^]*model: haiku/,
  );

  box.write({ "swarm.yaml": settings.replace("domain", "domian") });
  expect((await box.cli("status", "--json")).json.error.hint).toBe("Did you mean `domain`?");
});
