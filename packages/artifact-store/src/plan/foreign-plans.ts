import { posix } from "node:path";
import type { Diagnostic } from "@bmad/core";
import type { Reader } from "./reader.js";
import type { Survey } from "./survey.js";

/** A plan that another tool wrote. */
export interface ForeignPlan {
  tool: string;
  path: string;
}

const FOLDERS = { ".kiro/specs": "Kiro", "openspec/specs": "OpenSpec", "openspec/changes": "OpenSpec" };

/** Spec Kit's files have the same names as BMAD's specs, so only their headings tell them apart. */
export async function findForeignPlans(reader: Reader, { files }: Survey): Promise<ForeignPlan[]> {
  const inFolders = Object.entries(FOLDERS).map(async ([path, tool]) =>
    (await reader.kindOf(path)) === "folder" ? [{ tool, path }] : [],
  );
  const specs = files
    .filter((file) => /(?:^|\/)specs\/[^/]+\/spec\.md$/i.test(file))
    .map(async (path) => {
      const { text } = await reader.read(path, "warning");
      if (/\bCAP-?\d/.test(text)) return [];
      if (/^### Requirement: /m.test(text)) return [{ tool: "OpenSpec", path }];
      const isNumbered = /^\d{3,}-/.test(posix.basename(posix.dirname(path)));
      const hasTasks = ["tasks.md", "plan.md"].some((name) => files.includes(posix.join(posix.dirname(path), name)));
      const isSpecKit = /^# Feature Specification|^\*\*Feature Branch\*\*/m.test(text) || (isNumbered && hasTasks);
      return isSpecKit ? [{ tool: "Spec Kit", path }] : [];
    });
  return (await Promise.all([...inFolders, ...specs])).flat();
}

/** The survey without those plans, whose `research.md` is no more ours than their spec. */
export function withoutForeignPlans(survey: Survey, plans: ForeignPlan[]): Survey {
  const folders = plans.map(({ path }) => `${path.replace(/\/spec\.md$/i, "")}/`);
  return { ...survey, files: survey.files.filter((file) => !folders.some((folder) => file.startsWith(folder))) };
}

/** One for each tool. Beside a plan that we do read, it is only a note. */
export function foreignPlanNotes(plans: ForeignPlan[], hasPlan: boolean): Diagnostic[] {
  return [...new Map(plans.toReversed().map(({ tool, path }) => [tool, path]))].map(([tool, file]) => ({
    code: "foreign-plan",
    severity: hasPlan ? "info" : "warning",
    message: `This plan was written with ${tool}, and we do not read that format.`,
    file,
    hint: `To build from it, have it planned as BMAD stories: \`bmad-swarm run "Build what ${file} describes"\`.`,
  }));
}
