import { listSome, plainLine } from "@bmad/core";
import { describeUnreached, EXIT_CODE_NOTE } from "@bmad/proof";
import type { RunView } from "../view.js";
import type { Built } from "./digest.js";
import type { OverviewItem, Product } from "./model.js";
import { describeRemark } from "./open.js";

const REASON_LENGTH = 300;
const NAMED = 12;

export function unchecked(product: Product): OverviewItem[] {
  const { built, remarks, runs, waiting } = product;
  const recent = runs.filter(({ branch }, index) => index === 0 || branch === waiting?.branch);
  const flags = recent.flatMap(({ id: run, tasks }) =>
    tasks.flatMap(({ label, state, story, flags: own }) =>
      state === "done" ? own.map((flag) => ({ text: `${label}: ${flag}`, state: "warning", story, run })) : [],
    ),
  );
  return [
    ...remarks.filter(({ kind }) => kind === "unchecked").map(describeRemark),
    ...recent.flatMap(scenariosNotRun),
    ...built.flatMap(gapsInProof),
    ...neverLookedAt(product),
    ...flags,
    ...(built.some(({ proof }) => proof?.basis === "exit-code") ? [{ text: EXIT_CODE_NOTE, state: "info" }] : []),
  ];
}

function scenariosNotRun({ id: run, tasks }: RunView): OverviewItem[] {
  return tasks.flatMap(({ kind, label, acceptance }) =>
    kind === "qa" && acceptance?.notRun
      ? {
          text: `${label}: no scenario was run. ${plainLine(acceptance.notRun, REASON_LENGTH)}`,
          state: "untested",
          run,
        }
      : [],
  );
}

/** What no test shows of a piece of work, and what its reviewer excused. */
export function gapsInProof({ label, story, run, proof }: Built): OverviewItem[] {
  if (!proof) return [];
  const name = story ? `Story ${story}` : `"${label}"`;
  const item = (state: string, text: string): OverviewItem => ({ text, state, story, run });
  const cut = (text: string): string => plainLine(text, REASON_LENGTH);
  return [
    ...proof.missing.slice(0, 1).map((reason) => item("unproven", `${name} is not proven. ${cut(reason)}`)),
    ...proof.criteria.flatMap(({ id, text, waived }) =>
      waived
        ? item("waived", `${name}${story ? `, ${id} (${cut(text)})` : ""} has no test. Waived: ${cut(waived)}`)
        : [],
    ),
    ...(proof.unreached ?? []).flatMap((code) =>
      code.excused ? item("waived", `${name}, ${describeUnreached(code)}. Excused: ${cut(code.excused)}`) : [],
    ),
  ];
}

/** A line for each kind of check that was never made, with the work that lacks it. */
function neverLookedAt({ built, stored: { plan, evidence } }: Product): OverviewItem[] {
  const lacking = (lacks: (work: Built) => boolean): string[] =>
    built.filter(lacks).map(({ story, label }) => story ?? `"${label}"`);
  const acceptanceOf = ({ story = "" }: Built): (typeof evidence)[string]["acceptance"] => evidence[story]?.acceptance;
  const criteria = new Map(plan.stories.map((story) => [story.id, story.criteria]));
  const unseen = built.flatMap((work) => {
    const { verdict, scenarios = [] } = acceptanceOf(work) ?? {};
    const ids = verdict === "passed" ? (criteria.get(work.story ?? "") ?? []).map((_, index) => `AC${index + 1}`) : [];
    return ids.filter((id) => !scenarios.some(({ shows }) => shows === id)).map((id) => `${work.story} ${id}`);
  });
  const lines: [lead: string, names: string[]][] = [
    ["No test was run for", lacking(({ tests }) => !tests)],
    ["Nobody reviewed", lacking(({ review }) => !review)],
    ["The tests passed, but no proof was measured for", lacking(({ tests, proof }) => Boolean(tests) && !proof)],
    ["QA has yet to try", lacking((work) => acceptanceOf(work)?.verdict === "due")],
    [
      "No scenario has seen",
      [
        ...lacking((work) => work.story !== undefined && (acceptanceOf(work)?.verdict ?? "not-run") === "not-run"),
        ...unseen,
      ],
    ],
    [
      "Marked done, with no record of a test or review:",
      plan.stories.filter(({ id, status }) => status === "done" && !evidence[id]).map(({ id }) => id),
    ],
  ];
  return lines.flatMap(([lead, names]) =>
    names.length > 0 ? { text: `${lead} ${listSome(names, NAMED)}.`, state: "untested" } : [],
  );
}
