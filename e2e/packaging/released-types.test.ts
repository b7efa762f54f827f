// A program that was written against the first release still compiles: today's functions take all that they took, and
// what they give has all that it had. A union may gain members.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { libraries } from "./packages.js";
import { CHECKOUT, scratchFolder, tool, writeFiles } from "./shell.js";

const RELEASED = join(import.meta.dirname, "released-types");
const scratch = scratchFolder();

const RULES = `
import type * as z from "zod";

/** What a program can read of a value, with no regard to which words a text can be. */
export type Read<T> = unknown extends T ? unknown
  : T extends string ? string
  : T extends z.ZodType ? { output: Read<z.output<T>> }
  : T extends (...args: never) => infer Result ? () => Read<Result>
  : T extends Promise<infer Value> ? Promise<Read<Value>>
  : T extends ReadonlyMap<unknown, infer Value> ? { values: Read<Value> }
  : T extends ReadonlySet<infer Item> | readonly (infer Item)[] ? readonly Read<Item>[]
  : T extends Date | Uint8Array | AbortSignal | z.core.JSONSchema.JSONSchema & { $schema: string } ? T
  : T extends object ? { [Key in keyof T]: Read<T[Key]> }
  : T;

/** What a program can pass to it. */
export type Takes<T> = T extends z.ZodType ? z.input<T>
  : T extends (...args: infer Args) => unknown ? Args
  : T extends new (...args: infer Args) => unknown ? Args
  : unknown;

/** Without the kinds of event that are new. */
export type Known<Now, Then> = [Then] extends [{ type: infer Kind }] ? Extract<Now, { type: Kind }> : Now;
`;

function consumerOf(specifier: string, declarations: string) {
  const listed = [...declarations.matchAll(/^export (type )?\{([^}]*)\};/gm)].flatMap(([, onlyTypes, names = ""]) =>
    names.split(",").map((name) => `${onlyTypes ?? ""}${name.trim().replace(/\S+ as /, "")}`),
  );
  const declared = [...declarations.matchAll(/^export declare (\w+) (\w+)/gm)];
  const classes = declared.filter(([, kind]) => kind === "class").map(([, , name]) => name);
  const values = [...declared.map(([, , name]) => name), ...listed.filter((name) => !name.startsWith("type "))];
  const types = [...listed.filter((name) => name.startsWith("type ")).map((name) => name.slice(5)), ...classes];
  const argumentsOf = (name?: string) =>
    new RegExp(`^(interface|type) ${name}<([^>]*)>`, "m").exec(declarations)?.[2]?.replace(/[^,]+/g, "any");
  return [
    `import type * as now from "${specifier}";`,
    'import type * as then from "./then.js";',
    'import type { Known, Read, Takes } from "../rules.js";',
    ...values.flatMap((name) => [
      `export const ${name}_takes = (old: Takes<typeof then.${name}>): Takes<typeof now.${name}> => old;`,
      `export const ${name}_gives = (value: Read<typeof now.${name}>): Read<typeof then.${name}> => value;`,
    ]),
    ...types.map((name) => {
      const type = argumentsOf(name) ? `${name}<${argumentsOf(name)}>` : name;
      return `export const ${name}_has = (value: Read<Known<now.${type}, then.${type}>>): Read<then.${type}> => value;`;
    }),
  ].join("\n");
}

/** A project is opened and an event is heard. Neither is written by hand, so a program has today's. */
function withTodaysOwn(declarations: string) {
  return declarations
    .replace("Host, project: Project,", 'Host, project: import("@bmad/sdk").Project,')
    .replace(
      "(event: RunEvent, state: RunState)",
      '(event: import("@bmad/runner").RunEvent, state: import("@bmad/runner").RunState)',
    );
}

/** What the compiler says of consumers of these declarations, each of which is named as in `released-types/`. */
async function compile(name: string, released: Record<string, string>) {
  const sources = libraries.flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports).map(([path, entry]) => [join(name, path), [join(CHECKOUT, folder, entry["@bmad/source"])]]),
  );
  const files = Object.entries(released).flatMap(([file, declarations]) => {
    const entry = file.replace(".d.ts", "");
    return [
      [`${entry}/then.d.ts`, withTodaysOwn(declarations)],
      [`${entry}/consumer.ts`, consumerOf(`@bmad/${entry.replace(".", "/")}`, declarations)],
    ];
  });
  const folder = writeFiles(join(scratch, name), {
    ...Object.fromEntries(files),
    "rules.ts": RULES,
    "package.json": { type: "module" },
    "tsconfig.json": {
      extends: join(CHECKOUT, "tsconfig.node.json"),
      compilerOptions: {
        noEmit: true,
        declaration: false,
        rootDir: "/",
        typeRoots: [join(CHECKOUT, "node_modules/@types")],
        paths: { ...Object.fromEntries(sources), zod: [join(CHECKOUT, "packages/sdk/node_modules/zod/index.d.ts")] },
      },
      include: [".", join(CHECKOUT, "packages/*/src/*.d.ts")],
    },
  });
  return tool("tsc")(folder, "--pretty").catch((error: Error) => error.message);
}

const read = (file: string) => readFileSync(join(RELEASED, file), "utf8");

it("every export of the first release can be used as it was", async () => {
  const released = Object.fromEntries(readdirSync(RELEASED).map((file) => [file, read(file)]));
  expect(await compile("release", released)).toBe("");
});

it("notices an export, an input and a field that are gone", async () => {
  const richer = read("core.d.ts")
    .replace("listSome(items: readonly string[]", "listSome(items: readonly string[] | string")
    .replace("interface Diagnostic {", "interface Diagnostic {\n  column: number;")
    .concat("export declare function gone(): void;\n");
  const said = await compile("broken", { "core.d.ts": richer });
  for (const name of ["listSome_takes", "Diagnostic_has", "gone_gives"]) expect(said).toContain(name);
});
