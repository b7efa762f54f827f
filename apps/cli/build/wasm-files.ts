import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Plugin } from "rolldown";

/** Copies the parser and grammars that `@bmad/syntax` names into the bundle's folder, and points it at the copies. */
export function wasmFiles(): Plugin {
  return {
    name: "wasm-files",
    transform: {
      filter: { id: /[\\/]syntax[\\/]src[\\/]wasm\.ts$/ },
      handler(code, id): string {
        return code.replace(/(?<=")[^"\n]+\.wasm(?=")/g, (specifier) => {
          const originalFileName = createRequire(id).resolve(specifier);
          const fileName = `wasm/${basename(specifier)}`;
          this.emitFile({ type: "asset", fileName, originalFileName, source: readFileSync(originalFileName) });
          return `./${fileName}`;
        });
      },
    },
  };
}
