/** One figure. `atMost` is its target, and `detail` says what a ratio was taken from. */
export function row(what, value, unit, { atMost, detail } = {}) {
  const amount = (number) => `${format(number)} ${unit}`.trim();
  const measured = detail ? `${amount(value)} (${detail})` : amount(value);
  if (atMost === undefined) return [what, measured, "", ""];
  return [what, measured, amount(atMost), value <= atMost ? "met" : "**missed**"];
}

/** One time as a multiple of another. */
export function ratioRow(what, ms, baseMs, atMost) {
  return row(what, ms / baseMs, "×", { atMost, detail: `${format(ms)} / ${format(baseMs)} ms` });
}

export function format(number) {
  return number.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function toTable(rows) {
  const header = ["What", "Measured", "At most", "Result"];
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
