import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { OutputChunk, Plugin } from "rolldown";

const PACKED_LIMIT_KB = 3900;

/** Fails the build if the package is too big, or a module of `limitsKb` loads more code than its limit. */
export function sizeLimits(limitsKb: Record<string, number>): Plugin {
  return {
    name: "size-limits",
    writeBundle: {
      sequential: true,
      handler(_options, bundle): void {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const problems = [
          ...Object.entries(limitsKb).flatMap(([module, limit]) => excess(module, loadedBytes(module, chunks), limit)),
          ...excess("dist, compressed", packedBytes("dist"), PACKED_LIMIT_KB),
        ];
        if (problems.length > 0) this.error(`${problems.join("\n")}\nLoad what is seldom needed with import().`);
      },
    },
  };
}

function excess(what: string, bytes: number, limitKb: number): string[] {
  return bytes > limitKb * 1000 ? [`${what}: ${Math.ceil(bytes / 1000)} kB is over the limit of ${limitKb} kB.`] : [];
}

/** The module's chunk, and all that it imports before it can run. */
function loadedBytes(module: string, chunks: OutputChunk[]): number {
  const loaded = new Set(chunks.filter((chunk) => chunk.moduleIds.includes(resolve(module))));
  if (loaded.size === 0) throw new Error(`${module} has a size limit, but is not in the bundle.`);
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded].reduce((sum, chunk) => sum + Buffer.byteLength(chunk.code), 0);
}

function packedBytes(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return gzipSync(Buffer.concat(files.map((file) => readFileSync(join(file.parentPath, file.name))))).length;
}
