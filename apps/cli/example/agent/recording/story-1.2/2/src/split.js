/** Shares that add up to `cents`. The spare cents go to the first ones. */
export function split(cents, count) {
  const share = Math.floor(cents / count);
  return Array.from({ length: count }, (_, index) => (index < cents % count ? share + 1 : share));
}
