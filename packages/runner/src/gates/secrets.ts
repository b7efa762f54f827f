import { listSome, paragraphs } from "@bmad/core";
import { bullets } from "@bmad/planner";
import { type Gate, PASSED } from "./gate.js";

const MAX_LISTED = 40;

/** The work holds no secret and no outsized file. What is said of one never has its value. */
export const secrets: Gate = {
  steps: ["check"],
  judge({ leaks = [] }) {
    if (leaks.length === 0) return PASSED;
    const places = leaks.map(({ path, line, kind }) => `${path}${line ? `:${line}` : ""} holds ${kind}`);
    const advice = [
      leaks.some(({ removed }) => removed) &&
        "Each has been replaced by a `[removed by bmad-swarm: …]` mark, which must go too.",
      "Read a secret from the environment or from a file that git ignores, and have a test make its keys and its data as it runs.",
    ];
    return {
      passed: false,
      code: "secret-or-junk",
      reason: `It holds what must not be committed: ${listSome(places, 3)}.`,
      detail: paragraphs(bullets(places.slice(3, MAX_LISTED)), advice.filter(Boolean).join(" ")),
      hint: "Take it out. If the file belongs in the repository as it is, list it under `run.allow_files` in swarm.yaml.",
    };
  },
};
