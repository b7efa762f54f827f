import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";

/** Puts a file among those that the job returns. Its name comes from its content, so no two jobs' files clash. */
export function keepFile(bytes, extension) {
  const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 20)}.${extension}`;
  writeFileSync(new URL(`out/${name}`, import.meta.url), bytes);
  return name;
}
