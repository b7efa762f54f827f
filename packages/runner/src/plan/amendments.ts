import { evidenceFile } from "@bmad/artifact-store";
import { type Evidence, type SourceText, type StoryAcceptance, withLostTest, withMovedTest } from "@bmad/documents";
import type { Amendment } from "../engine/results.js";

/** The evidence of earlier stories, brought level with what a change does to their tests and scenarios. `folder` holds it. */
export async function amendedEvidence(
  amendments: readonly Amendment[],
  acceptance: Readonly<Record<string, StoryAcceptance>>,
  known: Readonly<Record<string, Evidence>>,
  folder: string,
  read: (paths: string[]) => Promise<(string | undefined)[]>,
): Promise<SourceText[]> {
  const changed = new Set([...amendments.map(({ story }) => story), ...Object.keys(acceptance)]);
  const stories = [...changed].flatMap((story) => known[story] ?? []);
  // Work that lands just before this may have amended the same file.
  const texts = stories.length > 0 ? await read(stories.map((each) => evidenceFile(folder, each).path)) : [];
  return texts.flatMap((text) => {
    if (text === undefined) return [];
    const recorded = JSON.parse(text.trimStart()) as Evidence;
    const own = amendments.filter(({ story }) => story === recorded.story);
    return evidenceFile(folder, {
      ...own.reduce(amend, recorded),
      acceptance: acceptance[recorded.story] ?? recorded.acceptance,
    });
  });
}

function amend(evidence: Evidence, amendment: Amendment): Evidence {
  return "lost" in amendment
    ? withLostTest(evidence, amendment.test, amendment.lost)
    : withMovedTest(evidence, amendment.test, amendment.now);
}
