import { errorMessage } from "@bmad/core";
import * as toml from "smol-toml";
import * as yaml from "yaml";
import type { Copy } from "./copy.js";
import { inFolders } from "./layout.js";
import type { Entry, SourceTree } from "./source-tree.js";

type Table = Record<string, unknown>;

/** What a project's BMAD `customize` files say, by file name in lower case. */
export type Customizations = ReadonlyMap<string, Table>;

/** `custom/<skill>.toml` for a skill, and `_config/agents/<module>-<agent>.customize.yaml` for an older agent. */
export async function loadCustomizations(tree: SourceTree, roots: Entry[]): Promise<Customizations> {
  const inside = (folders: Entry[], name: RegExp): Promise<Entry[]> =>
    inFolders(folders, (folder) => tree.list(folder, (each) => name.test(each)));
  const files = [
    ...(await inside(await inside(roots, /^custom$/), /\.toml$/i)),
    ...(await inside(await inside(await inside(roots, /^_(config|cfg)$/), /^agents$/), /\.customize\.ya?ml$/i)),
  ];
  const tables = await Promise.all(files.map((file) => readTable(tree, file.path)));
  return new Map(files.map(({ name }, index) => [name.toLowerCase().replace(/\.yml$/, ".yaml"), tables[index] ?? {}]));
}

/** The resource, ending with what the project has customized. Its own text says what to do with such values. */
export async function customize(copy: Copy, files: Customizations, personal: boolean): Promise<Copy> {
  const { tree, folder, module, name, kind, source } = copy;
  if (!tree || source === "override") return copy;
  const fileOf = (file: string): Table => files.get(file.toLowerCase()) ?? {};
  const layers = [fileOf(`${name}.toml`), personal ? fileOf(`${name}.user.toml`) : {}];
  if (folder && layers.some((layer) => Object.keys(layer).length > 0)) {
    const [defaults] = await tree.list(folder, (each) => each === "customize.toml");
    const resolved = layers.reduce(merge, defaults ? await readTable(tree, defaults.path) : {});
    const lead = "This project's `customize` files, already merged with the defaults. Use these values as they are.";
    return withSection(copy, lead, "toml", toml.stringify(resolved));
  }
  const values = kind === "agent" && withoutBlanks(fileOf(`${module}-${name}.customize.yaml`));
  const lead = "Set by this project. A name or persona here replaces the one above, and the lists are added to it.";
  return values ? withSection(copy, lead, "yaml", yaml.stringify(values)) : copy;
}

function withSection(copy: Copy, lead: string, language: string, text: string): Copy {
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2) + 1);
  const section = `## Project Customization\n\n${lead}\n\n${fence}${language}\n${text.trimEnd()}\n${fence}\n`;
  return { ...copy, content: `${copy.content.trimEnd()}\n\n${section}` };
}

async function readTable(tree: SourceTree, path: string): Promise<Table> {
  const text = (await tree.read(path)) ?? "";
  try {
    const value: unknown = /\.toml$/i.test(path) ? toml.parse(text) : (yaml.parse(text, { logLevel: "error" }) ?? {});
    if (!isTable(value)) throw new Error("It is not a map of keys and values.");
    return value;
  } catch (error) {
    const line = error instanceof yaml.YAMLError ? error.linePos?.[0].line : (error as { line?: number }).line;
    tree.skip(path, "invalid-customization", errorMessage(error).split("\n")[0] ?? "", "Correct the file.", line);
    return {};
  }
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** BMAD's rules: tables merge, lists grow, and an item replaces the one with its `code` or `id`. */
function merge(below: Table, above: Table): Table {
  const merged = Object.entries(above).map(([key, value]): [string, unknown] => {
    const old = Object.hasOwn(below, key) ? below[key] : undefined;
    if (isTable(old) && isTable(value)) return [key, merge(old, value)];
    if (!Array.isArray(old) || !Array.isArray(value)) return [key, value];
    const items = [old, value].flat() as unknown[];
    const id = ["code", "id"].find((field) => items.every((item) => isTable(item) && field in item));
    return [key, id ? [...new Map(items.map((item) => [(item as Table)[id], item])).values()] : items];
  });
  return { ...below, ...Object.fromEntries(merged) };
}

/** The installer writes a file of empty keys for every agent. `undefined` if nothing else is there. */
function withoutBlanks(value: unknown): unknown {
  if (!isTable(value) && !Array.isArray(value)) return value === "" || value === null ? undefined : value;
  const kept = Object.entries(value)
    .map(([key, each]) => [key, withoutBlanks(each)] as const)
    .filter(([, each]) => each !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
}
