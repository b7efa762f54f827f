// Whether a scenario counts. One that does not is evidence of nothing, whether it passed or failed.
import { classifyFile } from "@bmad/proof";
import type { Scenario } from "../../engine/acceptance.js";
import { NO_BROWSER_HINT } from "./app-use.js";
import type { QaRound } from "./qa-round.js";
import { isAppScenario, type ScenarioResult, type ScenarioRun, type Sources } from "./scenario-run.js";
import { mockIn, sharedSource } from "./scenario-text.js";

const MAX_SOURCE = 6000;

export const NEEDS_BROWSER = `it needs a browser, and none would start. ${NO_BROWSER_HINT}`;
export const PASSES_BEFORE = "it passes on the commit before the epic too, so it shows nothing that the epic built.";

export interface Labelled extends Pick<Scenario, "stories" | "shows"> {
  result: ScenarioResult;
  /** Its title names something that was asked for. */
  isNamed: boolean;
  mustFailBefore: boolean;
}

interface Known {
  qa: QaRound;
  sources: Sources;
  /** The test code that this work adds or changes. */
  written: readonly string[];
  /** A second run on the same commit, and one on the commit before the epic. */
  again?: ScenarioRun | undefined;
  before?: ScenarioRun | undefined;
}

export function countScenario(labelled: Labelled, known: Known): Scenario {
  const { result, stories, shows } = labelled;
  const { id, file, titles, steps, picture, trace, error, page, source } = result;
  const scenario = { id, title: titles.at(-1) ?? "", file, stories, shows, picture, trace };
  const reason = whyNot(labelled, known);
  if (reason !== undefined) return { ...scenario, status: "uncounted", reason };
  if (result.status === "passed") return { ...scenario, status: "passed", steps };
  return { ...scenario, status: "failed", steps, error, page, source: source.slice(0, MAX_SOURCE) };
}

function whyNot({ result, isNamed, mustFailBefore }: Labelled, known: Known): string | undefined {
  const { id, status, error = "" } = result;
  const passesIn = (run: ScenarioRun | undefined): boolean =>
    run?.results.some((each) => each.id === id && each.status === "passed") ?? false;
  if (!isNamed) {
    return "its title does not begin with a criterion or requirement of these stories, as in `1.2 AC3` or `FR7`.";
  }
  if (status === "skipped") return "it is skipped, or expected to fail.";
  if (error.includes("browserType.launch")) return NEEDS_BROWSER;
  if (/^(ReferenceError|SyntaxError)\b/.test(error) && isAppScenario(result.file)) {
    const [headline = ""] = error.split("\n");
    // A page where JSON was expected is the product's doing.
    if (!headline.includes("JSON")) return `it has a mistake of its own: ${headline}`;
  }
  if (!result.asserts) return "it asserts nothing.";
  if (!result.usesProduct) return "it never uses the product.";
  const mock = mockIn([result.source, ...surroundings(result, known)].join("\n"));
  if (mock !== undefined) return `it stands in for a part of the product, with \`${mock}\`.`;
  if (status === "passed") return mustFailBefore && passesIn(known.before) ? PASSES_BEFORE : undefined;
  const dispute = known.qa.upheld.find(({ scenario }) => scenario === id);
  if (dispute) return `a dispute of it was upheld: ${dispute.reason}`;
  return passesIn(known.again) ? "it failed, and then passed on the same code." : undefined;
}

/** What its file has before the first test, and the helpers of this work that it names there. */
function surroundings({ file }: ScenarioResult, { sources, written }: Known): string[] {
  const shared = sharedSource(sources[file] ?? "");
  const isHelper = (path: string): boolean =>
    !isAppScenario(path) &&
    classifyFile(path, sources[path]) === "test-support" &&
    shared.includes(path.replace(/^.*\/|\.\w+$/g, ""));
  return [shared, ...written.filter(isHelper).map((path) => sources[path] ?? "")];
}
