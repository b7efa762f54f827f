import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { describe, expect, it } from "vitest";
import { libraries, STANDALONE } from "./packages.js";
import { CHECKOUT } from "./shell.js";

const entryPoints = libraries
  .filter(({ name }) => STANDALONE.test(name) || name === "@bmad/sdk")
  .flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports).map(([subpath, { types }]) => ({
      name,
      folder,
      specifier: join(name, subpath),
      file: join(CHECKOUT, folder, types),
    })),
  );

/** The built declarations as one file, with only what the entry point reaches. */
async function publicTypes(file: string) {
  const { output } = await build({
    input: file,
    write: false,
    external: /^[^./]/,
    plugins: [dts({ dtsOnly: true, tsconfig: false, generator: "oxc" })],
  });
  return output[0].code.replace(/^\/\/#.*\n?/gm, "");
}

describe.each(entryPoints)("$specifier", ({ name, folder, specifier, file }) => {
  it("has the public types of its snapshot; if the change is meant, run `pnpm run types:update`", async () => {
    const withoutComments = (await publicTypes(file))
      .replace(/^ *\/\*\*.*?\*\/\n/gms, "")
      .replace(
        /^(export (?:type )?\{) (.*) \};\n?$/gm,
        (_, start, names) => `${start}\n  ${names.replaceAll(", ", ",\n  ")}\n};\n`,
      );
    const snapshot = `public-types/${specifier.replace("@bmad/", "").replace("/", ".")}.d.ts`;
    await expect(withoutComments).toMatchFileSnapshot(snapshot);
  });

  it("names each function, class and constant in its README", async () => {
    const words = new Set(readFileSync(join(CHECKOUT, folder, "README.md"), "utf8").split(/\W/));
    const exported = Object.keys(await import(file.replace(/\.d\.ts$/, ".js")));
    expect(exported.filter((name) => !words.has(name))).toEqual([]);
  });

  it.runIf(STANDALONE.test(name))("documents each function and constant", async () => {
    const declarations = [...(await publicTypes(file)).matchAll(/(\*\/\n)?^export declare \w+ (\w+)/gm)];
    expect(declarations).not.toEqual([]);
    expect(declarations.filter(([, comment]) => !comment).map(([, , name]) => name)).toEqual([]);
  });
});
