// The environment variables that a project says it needs.
import { throwIfMachineFault } from "@bmad/core";
import type { Survey } from "./parts.js";
import { pathIn } from "./walk.js";

export const ENV_EXAMPLE = /(^|\/)\.env(\.local)?\.(example|sample|template|dist)$/;

const ASSIGNMENT = /^[ \t]*(?:export +)?([A-Za-z_]\w*)[ \t]*=[ \t]*(.*)$/gm;
const PLACEHOLDER = /^["']*(\s*#.*)?$|your|change-?_?me|replace|xxx|<.*>|\.\.\.|todo|placeholder/i;

/** The variables to which an example file gives no real value, and the file that is to be made from it. */
export interface WantedVariables {
  file: string;
  names: string[];
}

export async function variablesOf({ root, open, parts }: Survey): Promise<WantedVariables[]> {
  const folders = new Set(["", ...parts.flatMap((part) => [part, ...part.members]).map(({ path }) => path)]);
  const examples = [...folders].flatMap((path) =>
    open(path)
      .names.filter((name) => ENV_EXAMPLE.test(name))
      .map((name) => pathIn(path, name)),
  );
  const wanted = await Promise.all(
    examples.map(async (example) => {
      const text = (await root.read(example).catch(throwIfMachineFault)) ?? "";
      const names = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", value = ""]) =>
        PLACEHOLDER.test(value.trim()) ? name : [],
      );
      return { file: example.replace(/\.\w+$/, ""), names };
    }),
  );
  return wanted.filter(({ names }) => names.length > 0);
}
