import { changedFiles, mergeBase } from "@bmad/git";
import { kindOf } from "../engine/kinds.js";
import type { EngineState } from "../engine/state.js";
import type { Repo } from "../repo.js";

const EVIDENCE = /(?:^|\/)evidence\/(?:[^/]+\/)?story-[^/]+\.json$/;

/**
 * Whether `head` has the run's work in a form that a trial merge does not recognise: a reviewer changed it before the
 * squash, or the sprint file had to be settled. It then has the pull request's number, or every story's evidence.
 */
export async function showsLanding({ git }: Repo, state: EngineState, head: string, tip: string): Promise<boolean> {
  const base = await mergeBase(git, head, tip);
  if (base === undefined || tip !== state.tip) return false;
  const { pushed, number } = state.publication ?? {};
  if (number && pushed === tip) {
    const subjects = await git.run(["log", "--first-parent", "--format=%s", `${base}..${head}`]);
    if (subjects.split("\n").some((subject) => subject.endsWith(` (#${number})`))) return true;
  }
  // A fix leaves no evidence, so it may be all that is missing.
  const builds = state.tasks.flatMap((task) => (state.progress[task.id] === "done" && kindOf(task).builds) || []);
  if (pushed !== tip && (builds.length === 0 || builds.includes("request"))) return false;
  const evidence = (await changedFiles(git, base, tip)).filter(({ path }) => EVIDENCE.test(path));
  const differing = new Set((await changedFiles(git, head, tip)).map(({ path }) => path));
  return evidence.length > 0 && evidence.every(({ path }) => !differing.has(path));
}
