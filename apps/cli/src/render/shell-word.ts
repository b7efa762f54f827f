/** `word` as it must be typed for a POSIX shell to take it literally. */
export function shellWord(word: string): string {
  return /^[\w=./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
