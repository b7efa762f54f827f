import { memfs } from "memfs";
import { applyPlan, loadSnapshot, planFiles, planRemoval } from "../src/index.js";

/** A project in memory, with the three steps of generating rolled into one. */
export function project(files = {}) {
  const { fs, vol } = memfs();
  vol.mkdirSync("/p");
  const write = (more) => vol.fromJSON(more, "/p");
  write(files);
  async function apply(plan) {
    await applyPlan(fs.promises, "/p", plan);
    return { ...plan, done: plan.changes.map(({ action, path }) => `${action} ${path}`) };
  }
  return {
    fs: fs.promises,
    vol,
    write,
    apply,
    read: (path) => String(vol.readFileSync(`/p/${path}`)),
    /** Empty folders are `null`. */
    files: () => vol.toJSON("/p", {}, true),
    generate: async (outputs, options = {}) =>
      apply(planFiles(await loadSnapshot(fs.promises, "/p", outputs), outputs, options)),
    remove: async () => apply(planRemoval(await loadSnapshot(fs.promises, "/p"))),
  };
}
