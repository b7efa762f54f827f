import { words } from "./words.js";

const TOOLS = `node npm npx pnpm yarn bun deno tsc python python3 pip uv poetry pytest go cargo make mvn gradle ./gradlew
  ./mvnw dotnet bundle composer mix`;
const FILES = `cd pwd ls cat head tail wc sort uniq cut tr diff grep rg find which test true sleep sed awk echo printf mkdir
  touch cp mv rm chmod`;
const GIT = "status diff log show grep ls-files rev-parse add commit mv rm restore";

/** What an unattended agent needs to build and test a typical project. It leaves out the web and `git push`. */
export function defaultPermissions(): string[] {
  const prefixes = [...words(TOOLS), ...words(FILES), ...words(GIT).map((verb) => `git ${verb}`)];
  return ["read", "edit", ...prefixes.map((prefix) => `shell:${prefix}`)];
}
