/** The end of what a program printed. Stack frames are left out, since they would push out the error itself. */
export function lastLines(output: string, count: number): string[] {
  return output
    .split("\n")
    .filter((line) => /^(?!\s+at )\s*\S/.test(line))
    .slice(-count);
}
