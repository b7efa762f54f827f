import { memfs } from "memfs";
import { scanProject } from "../src/index.js";

/** A codebase at /p, in memory. A value that is not text or bytes is written as JSON. */
export function codebase(files) {
  const texts = Object.entries(files).map(([path, value]) => [
    `/p/${path}`,
    typeof value === "string" || value instanceof Buffer ? value : JSON.stringify(value),
  ]);
  return memfs({ "/p": null, ...Object.fromEntries(texts) }).fs.promises;
}

export function scanOf(files, options = {}) {
  return scanProject(codebase(files), "/p", options);
}
