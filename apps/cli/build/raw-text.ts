import { readFile } from "node:fs/promises";
import type { Plugin } from "rolldown";

const RAW = /\?raw$/;

/** `import text from "./file.md?raw"`, as Vite and Vitest read it. */
export function rawText(): Plugin {
  return {
    name: "raw-text",
    load: {
      filter: { id: RAW },
      handler: async (id) => ({ code: await readFile(id.replace(RAW, ""), "utf8"), moduleType: "text" }),
    },
  };
}
