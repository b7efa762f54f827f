const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const AMOUNT = /(\d+(?:\.\d+)?) ?(ms|d(?:ays?)?|h(?:ours?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])/gi;
const SPAN = /(?:retry|try again|resets?) (?:in|after):? ([^\n]{1,60})/i;
/** As Codex words it, in local time: "at 3:10 AM" or "at Jan 2nd, 2027 3:10 AM". */
const MOMENT = /try again at (?:(\w{3,9} \d+)(?:st|nd|rd|th)?,? (\d{4}),? )?(\d+:\d\d ?[AP]M)/i;

/** How long a provider's message says to wait. */
export function retryDelayIn(message: string, now: Date): number | undefined {
  const [, day, year, time] = MOMENT.exec(message) ?? [];
  if (time) {
    const moment = Date.parse(`${day ? `${day} ${year}` : now.toDateString()} ${time.replace(/ ?([AP]M)/i, " $1")}`);
    // The seconds were cut off, so the limit may last to the end of that minute.
    const delay = moment + UNIT_MS.m - now.getTime();
    return delay > 0 ? delay : undefined;
  }
  const amounts = [...(SPAN.exec(message)?.[1]?.split(/[.,;] /)[0] ?? "").matchAll(AMOUNT)].map(
    ([, amount, word = ""]) => {
      const unit = word.toLowerCase();
      return Number(amount) * UNIT_MS[(unit === "ms" ? unit : unit[0]) as keyof typeof UNIT_MS];
    },
  );
  return amounts.length > 0 ? Math.ceil(amounts.reduce((sum, ms) => sum + ms)) : undefined;
}
