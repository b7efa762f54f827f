/** Reads an amount such as `12`, `12.5` or `12.50` as whole cents. Returns undefined for anything else. */
export function parseAmount(text) {
  const match = /^(\d{1,9})(?:\.(\d{1,2}))?$/.exec(text);
  return match ? Number(match[1]) * 100 + Number((match[2] ?? "").padEnd(2, "0")) : undefined;
}

export function formatAmount(cents) {
  return (cents / 100).toFixed(2);
}
