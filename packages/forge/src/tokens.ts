import { BmadError } from "@bmad/core";
import type { Environment } from "@bmad/git";
import type { ForgeAddress } from "./forge.js";

const VARIABLES = { github: ["GH_TOKEN", "GITHUB_TOKEN"], gitea: ["GITEA_TOKEN"] };

/** We do not read these, but `gh` does, and an agent has no more need of them. */
const HIDDEN = new Set([...Object.values(VARIABLES).flat(), "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"]);

/** The environment for agents, and for commands that run what agents wrote. */
export function withoutForgeTokens(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !HIDDEN.has(name)));
}

/** One kind of forge is never sent the other's token. */
export function tokenFor({ kind, repository }: ForgeAddress, env: Environment): string {
  const names = VARIABLES[kind];
  const token = names.map((name) => env[name]?.trim()).find(Boolean);
  if (token && /^[!-~]+$/.test(token)) return token;
  const problem = token
    ? `The token in ${names.join(" or ")} holds a character that no token has`
    : "There is no token";
  throw new BmadError("forge-token", `${problem}, and a pull request on ${repository} needs one.`, {
    hint: `Set ${names.join(" or ")} to a token that may push, and write pull requests and commit statuses.`,
    kind: "usage",
  });
}
