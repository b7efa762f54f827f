import { BmadError } from "@bmad/core";
import type { Environment } from "@bmad/git";
import type { ForgeAddress } from "./forge.js";
import { outputOf } from "./program.js";
import { GITHUB } from "./remote-url.js";

const HOSTED = ["GH_TOKEN", "GITHUB_TOKEN"];
/** Actions on an Enterprise server puts that server's token in the usual variables, so those serve too. */
const ENTERPRISE = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", ...HOSTED];
const GITEA = ["GITEA_TOKEN"];

/** The environment for agents, and for commands that run what agents wrote. */
export function withoutForgeTokens(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !ENTERPRISE.includes(name) && !GITEA.includes(name)),
  );
}

/** From a variable, or else from `gh`'s login at that host. One kind of forge is never sent the other's token. */
export async function loadToken({ kind, api, repository }: ForgeAddress, env: Environment): Promise<string> {
  const hosted = GITHUB.exec(api)?.[1];
  const names = kind === "gitea" ? GITEA : hosted ? HOSTED : ENTERPRISE;
  const host = hosted ?? new URL(api).host;
  const name = names.find((each) => env[each]?.trim());
  let token = name && env[name]?.trim();
  if (!name && kind === "github") token = await outputOf("gh", ["auth", "token", "--hostname", host], env);
  if (token && /^[!-~]+$/.test(token)) return token;
  const problem = name ? `The token in ${name} holds a character that no token has` : "There is no token";
  const login = kind === "github" && !name ? `Run \`gh auth login --hostname ${host}\`, or set` : "Set";
  throw new BmadError("forge-token", `${problem}, and ${repository} needs one.`, {
    hint: `${login} ${name ?? names[0]} to a token that may push, and write pull requests and commit statuses.`,
    kind: "usage",
  });
}
