export function settle(balances) {
  const creditors = largestFirst(balances, 1);
  const debtors = largestFirst(balances, -1);
  const payments = [];
  while (creditors.length > 0 && debtors.length > 0) {
    const cents = Math.min(creditors[0].cents, debtors[0].cents);
    payments.push({ from: debtors[0].name, to: creditors[0].name, cents });
    for (const side of [creditors, debtors]) {
      side[0].cents -= cents;
      if (side[0].cents === 0) side.shift();
    }
  }
  return payments;
}

function largestFirst(balances, sign) {
  return [...balances]
    .map(([name, cents]) => ({ name, cents: cents * sign }))
    .filter(({ cents }) => cents > 0)
    .sort((a, b) => b.cents - a.cents);
}
