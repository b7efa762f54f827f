import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { splitPaths } from "@bmad/git";
import { detectCommands, withoutReport } from "@bmad/scanner";
import { type Settings, withDetected } from "../engine/spec.js";
import { isWithin } from "../gates/protection.js";
import { filesAt, filesIn } from "../plan/load.js";
import type { Repo } from "../repo.js";
import { type Context, type JobScope, runWithRetries } from "./context.js";
import { refuseForeignCode } from "./foreign-code.js";

/** What a project has before it has code. */
const NOT_CODE =
  /(^|\/)\.|\.(md|txt|pdf|png|jpe?g|svg)$|^(swarm\.(yaml|lock)|project\.yaml|licen[cs]e[^/]*|opencode\.jsonc?|(_?bmad|_bmad-output|overrides|docs)\/.*)$/i;

export interface Baseline {
  /** With the commands that were detected, where none were set. */
  settings: Settings;
  greenfield: boolean;
}

/** Settles the commands, and proves that they pass before any agent is paid to keep them passing. */
export async function establishBaseline(
  context: Context,
  scope: JobScope,
  given: Settings,
  start: { commit: string; stored: StoredPlan; isStream: boolean },
): Promise<Baseline> {
  const { repo, onNotice } = context;
  const { commit, stored } = start;
  const { fs, root } = await filesAt(repo, commit);
  const detected =
    given.requireTests && given.test === undefined
      ? await detectCommands(fs, root, { testReports: given.requireProof })
      : {};
  const settings = { ...given, ...withDetected(given, detected) };
  const { setup, test: command } = settings;
  if (command === undefined && !settings.requireTests) return { settings, greenfield: false };

  if (command !== undefined) {
    const first = setup === undefined ? "" : ` A fresh checkout gets \`${setup}\` first.`;
    onNotice?.(`Checking that \`${withoutReport(command)}\` passes before anything is changed.${first}`);
  }
  const request = command === undefined ? undefined : { label: "The tests", commit, setup, command };
  const [result, code] = await Promise.all([
    request && runWithRetries(context, scope, request),
    codeAt(repo, commit, stored),
  ]);
  const hasPassed = request && result && result.failure === undefined;
  if (hasPassed) await refuseForeignCode(context, scope, request, code);
  if (scope.watch.signal.aborted) {
    throw new BmadError("cancelled", "The run was cancelled before it began.", { hint: "Nothing was changed." });
  }
  if (hasPassed) return { settings, greenfield: false };
  if (code.length === 0) {
    if (!start.isStream) await refuseUncommittedProject(repo);
    return { settings: given, greenfield: true };
  }
  if (!result) {
    throw new BmadError("no-test-command", "Tests are required, but there is no test command.", {
      hint: "Set `run.test` in swarm.yaml, or set `methodology.quality.require_tests` to false.",
      kind: "usage",
    });
  }
  const message = `Commit ${commit.slice(0, 7)} fails before any change. ${result.failure}\n${result.output.trimEnd()}`;
  throw new BmadError("baseline-failed", message, {
    hint: "Fix and commit that first. If it fails only in a fresh checkout, set `run.setup` or `run.copy` in swarm.yaml.",
  });
}

async function codeAt({ git, root }: Repo, commit: string, { files, layout }: StoredPlan): Promise<string[]> {
  const paths = splitPaths(await git.at(root).run(["ls-tree", "-r", "-z", "--name-only", commit]));
  const artifacts = new Set(files);
  return paths.filter((path) => !NOT_CODE.test(path) && !artifacts.has(path) && !isWithin(path, layout.approvals));
}

/** The last commit has no code, so a run would found a second project beside the one in the checkout. */
async function refuseUncommittedProject({ root }: Repo): Promise<void> {
  const { setup, test } = await detectCommands(filesIn(root).fs, root);
  if (setup === undefined && test === undefined) return;
  throw new BmadError("uncommitted-code", "The project's code is not committed.", {
    hint: "Commit it, since a run builds from the last commit.",
  });
}
