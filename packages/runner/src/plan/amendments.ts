import { evidenceFile } from "@bmad/artifact-store";
import { type Evidence, type SourceText, type StoryAcceptance, withLostTest, withMovedTest } from "@bmad/documents";
import type { Amendment, Rewording } from "../engine/results.js";

/** The evidence files in `folder`, updated for what a change does to earlier stories' tests, scenarios and wording. */
export async function amendedEvidence(
  amendments: readonly (Amendment | Rewording)[],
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

function amend(evidence: Evidence, amendment: Amendment | Rewording): Evidence {
  if ("criteria" in amendment) return withWording(evidence, amendment);
  return "lost" in amendment
    ? withLostTest(evidence, amendment.test, amendment.lost)
    : withMovedTest(evidence, amendment.test, amendment.now);
}

function withWording(evidence: Evidence, { criteria, fingerprints }: Rewording): Evidence {
  const { "code:story": _, ...kept } = evidence.fingerprints;
  const { proof } = evidence;
  const reworded = proof?.criteria.map((each, index) => ({ ...each, text: criteria[index] ?? each.text })) ?? [];
  return {
    ...evidence,
    fingerprints: { ...kept, ...fingerprints },
    ...(proof && { proof: { ...proof, criteria: reworded } }),
  };
}
