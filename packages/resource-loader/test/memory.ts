import { Volume } from "memfs";
import { loadCatalog } from "../src/index.js";

/** A catalog of the project `/p`, the user's folder `/u` and remotes at `/git/<name>`, all in memory. */
export function catalogOf(files, { links = {}, remotes = [], ...options } = {}) {
  const volume = Volume.fromJSON({ "/p": null, ...files });
  for (const [path, target] of Object.entries(links)) volume.symlinkSync(target, path);
  const fetch = async (remote) => ({ remote, commit: "c0ffee", root: `/git/${remote}` });
  const folders = { project: "/p", overrides: "/p/overrides", user: "/u" };
  return loadCatalog({ fs: volume.promises, ...folders, git: { remotes, fetch }, ...options });
}

export const ids = ({ resources }) => resources.map(({ kind, module, name }) => `${kind} ${module}/${name}`);

export const described = (description, name = "x") => `---\nname: ${name}\ndescription: ${description}\n---\nBody\n`;

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}
