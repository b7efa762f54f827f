// The variables that a project's example files leave open. Their values are never typed in, so none reaches a record.
import { stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { ifExists, listSome } from "@bmad/core";
import type { DetectedSettings } from "@bmad/scanner";
import type { Settings } from "../../engine/spec.js";
import { loadCopiedSettings } from "../../executor/copied-files.js";
import { variablesIn } from "../../executor/database-addresses.js";
import { isWithin } from "../../gates/protection.js";
import type { Context, JobScope } from "../context.js";
import type { Memory } from "./memory.js";

const SERVICE_VARIABLES = { postgres: /^(DATABASE_URL|PG[A-Z]+)$/, redis: /^REDIS_URL$/ };
const GO_ON = "Go on without them";

export interface VariableOutcome {
  copy: string[];
  missing: string[];
}

function isOfService(name: string, { services = {} }: Settings): boolean {
  return Object.values(services).some(
    (each) => name in (each.env ?? {}) || ("preset" in each && SERVICE_VARIABLES[each.preset].test(name)),
  );
}

/** Asks about each missing variable once, and remembers the answer. */
export async function settleVariables(
  { repo, ask, onNotice }: Context,
  { watch }: JobScope,
  settings: Settings,
  wanted: DetectedSettings["variables"],
  { variables: known }: Memory,
): Promise<VariableOutcome> {
  const existing = async (files: string[]): Promise<string[]> => {
    const found = await Promise.all(files.map((file) => ifExists(stat(join(repo.root, file)))));
    return files.filter((_, index) => found[index]);
  };
  const outcome = async (): Promise<VariableOutcome & { files: string[] }> => {
    const copy = [...new Set([...settings.copy, ...(await existing(known.copy))])];
    const given = { ...repo.env, ...settings.env, ...variablesIn(await loadCopiedSettings(repo.root, copy)) };
    const open = wanted
      .filter(({ file }) => !copy.some((copied) => isWithin(file, posix.normalize(copied))))
      .map(({ file, names }) => ({
        file,
        names: names.filter((name) => !given[name] && !isOfService(name, settings)),
      }))
      .filter(({ names }) => names.length > 0);
    return { copy, missing: [...new Set(open.flatMap(({ names }) => names))], files: open.map(({ file }) => file) };
  };

  const { missing, files } = await outcome();
  if (missing.every((name) => known.told.includes(name))) return outcome();
  known.told = [...new Set([...known.told, ...missing])];
  const lack = `Agents and tests will have no real value for ${listSome(missing, 12)}.`;
  if (!ask || settings.autonomy === "auto") {
    onNotice?.(
      `${lack} If they need them, put test values in ${files.join(" and ")}, and list that under run.copy in swarm.yaml.`,
    );
    return outcome();
  }
  const give = `Copy ${files.join(" and ")} into each checkout, where agents can read it`;
  const question = `${lack} To give them some, put test values in ${files.join(" and ")} now.`;
  const answer = await ask({ id: "variables", kind: "question", question, options: [give, GO_ON] }, watch.signal);
  if (answer?.type === "choose" && answer.choice === give) known.copy = [...new Set([...known.copy, ...files])];
  return outcome();
}
