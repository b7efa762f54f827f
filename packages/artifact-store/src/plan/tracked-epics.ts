import { hasWorkIn, type Plan, rivalTest, type SourceText } from "@bmad/documents";
import type { Candidate } from "./candidates.js";
import { type Choice, explainChoice, readFiles } from "./choose.js";
import type { Kind } from "./names.js";
import type { Reader } from "./reader.js";

type Choices = Map<Kind, Choice>;

/**
 * Other epics than those of `plan`, if the sprint file follows them: another feature's, whose stories it still has to
 * do, or a document that has most of its stories where these have few.
 */
export async function chooseTrackedEpics(choices: Choices, plan: Plan, reader: Reader): Promise<[Kind, Choice][]> {
  const { found, peers = [], rivals = [] } = choices.get("epics") ?? {};
  const [sprint] = choices.get("sprintStatus")?.found?.sources ?? [];
  if (!sprint || !plan.sprint) return [];
  const isLive = (epics: SourceText[]): boolean => hasWorkIn(epics, sprint);
  const others = rivals.filter((each) => !peers.includes(each));
  const isFollowed = others.length > 0 && rivalTest(plan, sprint);
  const trials = [
    ...(found && peers.length > 0 && !isLive(found.sources) ? peers.map((each) => ({ ...each, fits: isLive })) : []),
    ...(isFollowed ? others.map((each) => ({ ...each, fits: isFollowed })) : []),
  ];
  for (const { path, files, fits } of trials) {
    // A file that is not the plan's must not stop a run by being unreadable.
    if (!fits(await readFiles("epics", files, reader.fork()))) continue;
    const sources = await readFiles("epics", files, reader);
    const passedOver = [found ?? [], rivals].flat().flatMap((other) => (other.path === path ? [] : other.path));
    return [["epics", { found: { path, sources }, diagnostics: explainChoice("epics", path, passedOver) }]];
  }
  return [];
}

/** The epics of the other features, each as if it had been chosen. */
export function choosePeers(choices: Choices, reader: Reader): Promise<Choices[]> {
  const choosing = async ({ path, files }: Candidate): Promise<Choices> =>
    new Map(choices).set("epics", {
      found: { path, sources: await readFiles("epics", files, reader) },
      diagnostics: [],
    });
  return Promise.all(choices.get("epics")?.peers?.map(choosing) ?? []);
}
