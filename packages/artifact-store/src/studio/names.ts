import { BmadError } from "@bmad/core";

/** Two names and a suffix must fit in one folder name of 255 bytes. */
const MAX_BYTES = 100;

export function checkProjectName(name: string): void {
  if (/^[^.\s/\\\p{Cc}][^/\\\p{Cc}]*$/u.test(name) && Buffer.byteLength(name) <= MAX_BYTES) return;
  throw new BmadError("invalid-name", `${JSON.stringify(name)} cannot be a project's name.`, {
    kind: "usage",
    hint: `Give a name of up to ${MAX_BYTES} bytes, without slashes, that does not start with a dot or a space.`,
  });
}

/** A stream's name is also part of a branch's and a folder's. */
export function checkStreamName(name: string): void {
  const wellFormed = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u.test(name) && !/\.\.|\.$|\.lock$/.test(name);
  if (wellFormed && Buffer.byteLength(name) <= MAX_BYTES) return;
  throw new BmadError("invalid-name", `${JSON.stringify(name)} cannot be a stream's name.`, {
    kind: "usage",
    hint: `Use up to ${MAX_BYTES} bytes of letters, digits, "-", "_" and single dots, such as payment-integration.`,
  });
}

/** `name`, `name-2`, `name-3`... until one is free. */
export async function firstFree(name: string, isFree: (name: string) => boolean | Promise<boolean>): Promise<string> {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? name : `${name}-${count}`;
    if (await isFree(candidate)) return candidate;
  }
}
