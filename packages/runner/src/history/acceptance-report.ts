import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { ScenarioGroup, ScenarioView } from "./acceptance.js";
import type { RunView, TaskView } from "./view.js";

const WORDS = {
  passed: "passed",
  failed: "**failed**",
  mended: "failed, and was then mended",
  uncounted: "does not count",
};

/** Each criterion with its scenarios, and links to their pictures and traces in `folder`, which holds the runs. */
export function scenariosSection(runs: readonly RunView[], folder: string, plain: (text: string) => string): string {
  const parts = runs.toReversed().flatMap(({ id, tasks }) => {
    const link = (what: string, name: string | undefined): string =>
      name ? ` [${what}](${pathToFileURL(join(folder, id, "files", name)).href.replace(/[()]/g, percentEncoded)})` : "";
    const scenarioLine = ({ title, file, status, reason, error = "", picture, trace }: ScenarioView): string => {
      const why = reason ?? (status === "passed" ? "" : error.split("\n", 8).join(" "));
      return `  - "${plain(title)}" in ${plain(file)} ${WORDS[status]}${why ? `: ${plain(why)}` : "."}${link("Picture", picture)}${link("Trace", trace)}`;
    };
    const groupLines = ({ label, text, verdict, scenarios }: ScenarioGroup): string[] => [
      `- **${plain(label)}**${text ? ` ${plain(text)}` : ""}${verdict === "not-seen" && text ? " — **Not seen.**" : ""}`,
      ...scenarios.map(scenarioLine),
    ];
    return tasks.filter(isQa).flatMap(({ acceptance }) => {
      const lines = acceptance?.groups.flatMap(groupLines).join("\n");
      return [acceptance?.notRun && `No scenario was run. ${plain(acceptance.notRun)}`, lines];
    });
  });
  return parts.filter(Boolean).join("\n\n");
}

function isQa({ kind }: TaskView): boolean {
  return kind === "qa";
}

function percentEncoded(mark: string): string {
  return `%${mark.charCodeAt(0).toString(16)}`;
}
