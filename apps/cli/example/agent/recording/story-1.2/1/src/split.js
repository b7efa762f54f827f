export function split(cents, count) {
  return Array.from({ length: count }, () => Math.round(cents / count));
}
