import { readFileSync } from "node:fs";
import { balancesOf } from "./balances.js";
import { parseLedger } from "./ledger.js";
import { formatAmount } from "./money.js";
import { settle } from "./settle.js";

try {
  const [file] = process.argv.slice(2);
  if (file === undefined) throw new Error("Usage: node src/cli.js <ledger file>");
  const payments = settle(balancesOf(parseLedger(readFileSync(file, "utf8"))));
  const lines = payments.map(({ from, to, cents }) => `${from} pays ${to} ${formatAmount(cents)}`);
  console.log(lines.join("\n") || "Nobody owes anything");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
