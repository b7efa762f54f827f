interface Meaning {
  /** The state whose colour and shape its badge takes. */
  look: string;
  text: string;
}

/** The words of `bmad-swarm trace`, from the least built to the most. */
const MEANINGS: Record<string, Meaning> = {
  uncovered: { look: "uncovered", text: "No story or epic covers these." },
  deferred: { look: "deferred", text: "The plan puts these off until after this release." },
  stale: { look: "stale", text: "These, or their stories, have changed since they were tested." },
  planned: { look: "planned", text: "These have stories, and none has been started." },
  "in-progress": { look: "in-progress", text: "Some of their stories are started or done." },
  "built, not merged": { look: "built", text: "A run has built their stories, and its work is not merged." },
  done: { look: "claimed", text: "Their stories are marked done, and some have no recorded tests." },
  "not proven": { look: "unproven", text: "The suite passed, but no test was shown to need some story's code." },
  waived: { look: "waived", text: "No test shows some of their criteria, and the reviewer said why." },
  proven: { look: "proven", text: "Each criterion has a test that fails without its story's code." },
};

export function meaningOf(word: string): Meaning {
  return MEANINGS[word] ?? { look: word, text: "" };
}

/** How many requirements have each word. The `chosen` word stays, even when none has it any more. */
export function countWords(words: string[], chosen: string): [word: string, amount: number][] {
  return [...new Set([...Object.keys(MEANINGS), ...words])]
    .map((word): [string, number] => [word, words.filter((each) => each === word).length])
    .filter(([word, amount]) => amount > 0 || word === chosen);
}
