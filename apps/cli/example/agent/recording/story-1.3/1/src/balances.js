import { split } from "./split.js";

export function balancesOf(expenses) {
  const balances = new Map();
  const add = (name, cents) => balances.set(name, (balances.get(name) ?? 0) + cents);
  for (const { payer, cents, people } of expenses) {
    add(payer, cents);
    for (const [index, share] of split(cents, people.length).entries()) add(people[index], -share);
  }
  return balances;
}
