// When `prove` passes a branch although no test needs its change. A run's own tasks are waived by their reviewer.
import type { Diagnostic } from "@bmad/core";
import type { Evidence, StoryProof } from "@bmad/documents";
import { classifyFile, type FileKind } from "@bmad/proof";

export const WAIVER_TRAILER = "Proof-Waived";

/** Anywhere in a message, since a forge that squashes commits joins theirs. */
const TRAILER_LINE = new RegExp(`^${WAIVER_TRAILER}:(.*(?:\\r?\\n[ \\t]+\\S.*)*)`, "gim");

const NO_CODE: readonly FileKind[] = [
  "document",
  "manifest",
  "lockfile",
  "check-settings",
  "task-runner",
  "agent-settings",
  "swarm-settings",
];
/** The other files that name versions, and the settings of the bots that raise them. */
const VERSIONS =
  /(^|\/)(Dockerfile[\w.-]*|(docker-)?compose[\w.-]*\.ya?ml|\.nvmrc|\.\w+-versions?|[\w-]+\.versions\.toml|\w+-wrapper\.properties|\.?renovate(rc|\.json5?)|\.github\/([^/]+\.ya?ml|CODEOWNERS))$/;

export interface Branch {
  /** What it changes, less our own settings and records. `undefined` if it changes nothing at all. */
  paths: string[] | undefined;
  commits: { id: string; message: string }[];
  /** The evidence that it adds or rewrites. */
  evidence: Pick<Evidence, "story" | "proof">[];
}

export interface Waiving {
  /** Why no test need show the change, a sentence each. Empty if one must. */
  waivers: string[];
  diagnostics: Diagnostic[];
}

/** For a branch whose suite passes. A waiver covers all of it, as one test that needs the change would. */
export function findWaivers({ paths, commits, evidence }: Branch, changedTests: StoryProof["changedTests"]): Waiving {
  const trailers = commits.flatMap(({ id, message }) =>
    [...message.matchAll(TRAILER_LINE)].map(([, reason = ""]) => ({
      commit: `Commit ${id.slice(0, 7)}`,
      reason: reason.replace(/\s+/g, " ").trim(),
    })),
  );
  const given = [
    ...trailers.flatMap(({ commit, reason }) => (reason ? `${commit} waives proof: ${reason}` : [])),
    ...evidence.flatMap(({ story, proof }) => {
      const reasons = new Set(proof?.criteria.flatMap(({ waived }) => waived ?? []));
      return proof?.verdict === "waived"
        ? `Story ${story}'s reviewer waived proof. ${[...reasons].join(" ")}`.trim()
        : [];
    }),
  ];
  // A change of versions or settings needs no proof, unless it breaks or drops an old test.
  const isUpkeep = changedTests.length === 0 && paths?.every(holdsNoCode);
  const blank = trailers.filter(({ reason }) => reason === "");
  return {
    waivers: isUpkeep ? ["It changes only documents, dependencies or settings.", ...given] : given,
    diagnostics: [
      ...given.map((message): Diagnostic => ({ code: "waived", severity: "warning", message })),
      ...blank.map(({ commit }): Diagnostic => {
        const message = `${commit} gives no reason after ${WAIVER_TRAILER}, so it waives nothing.`;
        return { code: "empty-waiver", severity: "warning", message };
      }),
    ],
  };
}

function holdsNoCode(path: string): boolean {
  return NO_CODE.includes(classifyFile(path)) || VERSIONS.test(path);
}
