import type { RunView } from "@bmad/sdk";
import { colors } from "./colors.js";
import { printable } from "./diagnostics.js";

/** Empty if nothing was pushed, and nothing went wrong. */
export function renderPullRequest(pull: NonNullable<RunView["pullRequest"]>): string {
  const { problem, state, number, url, draft, body, title, remote, branch, base } = pull;
  if (problem) {
    return `${colors.red("The pull request is not up to date.")} ${printable(`${problem.message}\n${problem.hint}`)}`;
  }
  if (state) return printable(`Pull request ${state}: ${url}`);
  if (number) return printable(`${draft ? "Draft pull request" : "Pull request"}: ${url}`);
  if (!body) return "";
  const open = `Pushed ${branch} to ${remote}. Open a pull request into ${base} with the text above${url ? `: ${url}` : "."}`;
  return printable(`# ${title}\n\n${body}\n\n${open}`);
}
