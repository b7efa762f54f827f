/** A table of `tickets.toml`, or a file's frontmatter. */
export interface Fields {
  get(key: string): unknown;
  /** The line of the key or, without it, of the table. */
  lineOf(key: string): number;
}

export function textField(fields: Fields | undefined, key: string): string {
  return listField(fields, key).join(" ").trim();
}

export function flagField(fields: Fields | undefined, key: string): boolean {
  return /^(?:true|yes)$/i.test(textField(fields, key));
}

/** One value stands for a list of one. */
export function listField(fields: Fields | undefined, key: string): (string | number)[] {
  return [fields?.get(key)].flat().flatMap((value) => {
    if (value === true) return "true";
    return typeof value === "number" || (typeof value === "string" && value.trim()) ? value : [];
  });
}

/** An id is letters and digits, as in `6a`. Digits alone are a number, so `06` is `6`. */
export function idField(fields: Fields | undefined, key: string): string | undefined {
  const written = textField(fields, key);
  return /^[0-9A-Za-z]{1,40}$/.test(written) ? written.replace(/^0+(?=\d+$)/, "") : undefined;
}
