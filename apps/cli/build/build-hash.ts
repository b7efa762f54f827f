import { createHash } from "node:crypto";
import type { Plugin } from "rolldown";

/** Gives the program a hash of all its code, so that it never uses what another build has cached. */
export function buildHash(): Plugin {
  return {
    name: "build-hash",
    generateBundle(_options, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const hash = createHash("sha256");
      for (const { code } of chunks) hash.update(code);
      const digest = hash.digest("hex").slice(0, 16);
      for (const chunk of chunks) chunk.code = chunk.code.replace("__BUILD_HASH__", digest);
    },
  };
}
