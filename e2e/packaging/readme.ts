import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { CHECKOUT } from "./shell.js";

export function examplesOf(folder: string) {
  const readme = readFileSync(join(CHECKOUT, folder, "README.md"), "utf8");
  return [...readme.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code as string);
}

/** The packages that the code imports, without Node's own. */
export function importsOf(code: string) {
  return [...code.matchAll(/ from "(?!node:)((?:@[^/"]+\/)?[^/"]+)[^"]*";$/gm)].map(([, name]) => name as string);
}

/** A comment after a `console.log` on its line says what that prints. */
export function claimsOf(code: string) {
  return [...code.matchAll(/console\.log\(.*\); \/\/ (.+)$/gm)].map(([, claim]) => claim as string);
}

export function expectClaimsToHold(code: string, output: string) {
  const bare = (text: string) => text.replace(/[\s"']/g, "");
  let rest = bare(output);
  for (const claim of claimsOf(code).map(bare)) {
    expect(rest).toContain(claim);
    rest = rest.slice(rest.indexOf(claim) + claim.length);
  }
}
