import ms, { type StringValue } from "ms";

const AMOUNT = /\d+(?:\.\d+)? ?(?:ms|d(?:ays?)?|h(?:ours?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])/gi;
const SPAN = /(?:retry|try again|resets?) (?:in|after):? ([^\n]{1,60})/i;
/** As Codex words it, in local time: "at 3:10 AM" or "at Jan 2nd, 2027 3:10 AM". */
const MOMENT = /try again at (?:(\w{3,9} \d+)(?:st|nd|rd|th)?,? (\d{4}),? )?(\d+:\d\d ?[AP]M)/i;

/** How long a provider's message says to wait. */
export function retryDelayIn(message: string, now: Date): number | undefined {
  const [, day, year, time] = MOMENT.exec(message) ?? [];
  if (time) {
    const moment = Date.parse(`${day ? `${day} ${year}` : now.toDateString()} ${time.replace(/ ?([AP]M)/i, " $1")}`);
    // The seconds were cut off, so the limit may last to the end of that minute.
    const delay = moment + ms("1m") - now.getTime();
    return delay > 0 ? delay : undefined;
  }
  const amounts = SPAN.exec(message)?.[1]
    ?.split(/[.,;] /)[0]
    ?.match(AMOUNT);
  return amounts ? Math.ceil(amounts.reduce((sum, amount) => sum + ms(amount as StringValue), 0)) : undefined;
}
