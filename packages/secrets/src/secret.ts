export interface Secret {
  /** On one line. A private key is one secret for each of its lines, so it is found however it is quoted or indented. */
  value: string;
  /** What it is, in words that are safe to show: `a GitHub token`, `the value of API_KEY in .env`. */
  kind: string;
}
