import { BmadError } from "@bmad/core";

export interface RemoteSpec {
  /** The remote as it was written, without credentials. */
  name: string;
  /** What git is given. It may hold `credentials`, so it is never shown or stored. */
  url: string;
  credentials: string | undefined;
  /** A branch, tag or commit; `HEAD` for the default branch. */
  ref: string;
  /** The folder within the repository, or "". */
  folder: string;
}

const SHAPE = /^git\+((?:https?|ssh):\/\/[^\s#/-][^\s#]*|file:\/\/[^#/]*\/[^#]+)(?:#([^:]*)(?::(.*))?)?$/;
/** Nothing that git would read as an option, a refspec or a revision range. */
const REF = /^(?![-+])(?!.*(?:\.\.|@\{))[^\s~^?*[\\]+$/;
/** An SSH user name is no secret, but over HTTP a token often stands where the user name would. */
const CREDENTIALS = /(?<=https?:\/\/)[^/\s]+@|(?<=ssh:\/\/[^/:@\s]*):[^/\s]*(?=@)/gi;

/** `text` without the user names and passwords of the URLs in it. */
export function withoutCredentials(text: string): string {
  return text.replace(CREDENTIALS, "");
}

/** Reads `git+<url>[#<ref>][:<folder>]`. */
export function parseRemote(remote: string): RemoteSpec {
  const name = withoutCredentials(remote);
  const [, url, ref = "", folder = ""] = SHAPE.exec(remote) ?? [];
  const parts = folder.split("/").filter(Boolean);
  if (url === undefined || /\p{Cc}/u.test(remote) || (ref !== "" && !REF.test(ref)) || parts.includes("..")) {
    throw new BmadError("invalid-remote", `${name} is not a git remote.`, {
      hint: "Write git+https://host/team/agents.git#v2, git+ssh://git@host/team/agents.git or git+file:///full/path.",
      kind: "usage",
    });
  }
  return {
    name,
    // npm's way to write `git@host:team/agents.git`, which git does not take as a URL.
    url: url.replace(/^ssh:\/\/([^/:]+:(?!\d+\/)[^@]*)$/, "$1"),
    credentials: url.match(CREDENTIALS)?.[0],
    ref: ref || "HEAD",
    folder: parts.join("/"),
  };
}
