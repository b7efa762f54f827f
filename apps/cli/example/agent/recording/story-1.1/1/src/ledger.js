import { parseAmount } from "./money.js";

export function parseLedger(text) {
  return text.split("\n").flatMap((written, index) => {
    const line = written.trim();
    return line === "" || line.startsWith("#") ? [] : [parseExpense(line, index + 1)];
  });
}

function parseExpense(line, number) {
  const [, payer, amount = "", names = ""] = /^(.+?) paid (\S+) for (.+)$/.exec(line) ?? [];
  const cents = parseAmount(amount);
  const people = names.split(",").map((name) => name.trim());
  if (cents === undefined || people.includes("")) {
    throw new Error(`Line ${number}: write an expense as "Ana paid 12.50 for Ana, Ben".`);
  }
  return { payer, cents, people };
}
