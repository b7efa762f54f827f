// Comments that ask nothing of a developer. A doubtful one is not chatter: to miss a request is worse than to pay for one.
import { isNameOf } from "./trust.js";

const PRAISE =
  /\b(?:lgtm|sgtm|(?:(?:this|it|that|all) )?(?:looks?|sounds) (?:good|great|fine)(?: to me)?(?: now)?|thanks?(?: you)?(?: a lot)?|thx|ty|(?:very )?(?:nice|great|good)(?: (?:work|job|one))?|perfect|awesome|ship ?it|approved?|merging(?: now)?)\b/g;
const ASSENT = /\b(?:yes|yep|agreed?|ok(?:ay)?|sure|makes sense)\b|\+1|👍/g;
const MENTION = /(?<!\w)@[\w/-]+(?:\[bot\])?/g;
const BOT_COMMAND =
  /^(?:(?:@\S+|\/[a-z][\w-]*) +(?:please )?(?:(?:full |re-?)?review(?: (?:this|again|please))*|summary|rebase|recreate|merge|resolve|pause|resume|help|r\+)[.!]?|\/[a-z][\w-]*(?: [\w@-]+)?)$/;
const BOT_SUMMARY =
  /<!-- This is an auto-generated|^\W*(?:Actionable comments posted|Pull request overview|Summary of changes|Walkthrough)|Copilot (?:reviewed \d|was unable|wasn't able)/im;
/** CodeRabbit has nowhere else to put a finding on a line that the change does not touch. */
const FINDING_IN_SUMMARY = /Outside diff range/i;

/**
 * Praise, thanks, and commands or questions for one of `bots`. "Agreed" and "+1" ask for something only where they
 * follow a finding.
 */
export function isChatter(body: string, bots: readonly string[], followsFinding: boolean): boolean {
  const text = body.replace(/^>.*/gm, "").trim().toLowerCase();
  const rest = text.replace(/:\+1:/g, "+1").replace(/:\w+:/g, "").replace(MENTION, "").replace(PRAISE, "");
  if (rest.search(ASSENT) !== -1 && followsFinding) return false;
  const addressee = /^@[\w-]+/.exec(text)?.[0];
  if (BOT_COMMAND.test(text) || (addressee && bots.some((bot) => isNameOf(addressee, bot)))) return true;
  return !/[\p{L}\p{N}?]/u.test(rest.replace(ASSENT, ""));
}

/** What a review bot writes below a pull request about the whole of it. Its findings are in its comments on lines. */
export function isBotSummary(body: string): boolean {
  return BOT_SUMMARY.test(body) && !FINDING_IN_SUMMARY.test(body);
}
