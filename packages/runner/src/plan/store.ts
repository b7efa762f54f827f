import { join, posix } from "node:path";
import { type StoredPlan, writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import { type Evidence, type SourceText, storyFingerprints } from "@bmad/documents";
import type { LeftOutStory, PlanTask } from "@bmad/planner";
import { kindOf, outputOf } from "../engine/kinds.js";
import type { Fingerprints, Work } from "../engine/results.js";
import type { RunSpec } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import type { Accepted } from "../gates/accept.js";
import type { TaskChange } from "../gates/gate.js";
import type { Protection } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import { Draft } from "./draft.js";
import { type Files, filesAt, filesIn, loadPlanFor, loadPlanFrom, protectionOf, readFrom } from "./load.js";
import { recordsOf } from "./records.js";
import { leftOutOf } from "./tasks.js";

/** Where a task's agent finds the plan, and writes its part of it. */
export interface PlanAccess {
  /** Missing if the plan is in the agent's own checkout. */
  planRoot: string | undefined;
  output: string | undefined;
  /** Outside the checkout, and to be written in. */
  directories: string[];
}

/** A run's plan, as its branch holds it. Whether that is in the repository or in a stream is known here alone. */
export class PlanStore {
  readonly #repo: Repo;
  readonly #spec: RunSpec;
  #stored: StoredPlan;
  #files: Files;
  /** By task: what its latest candidate holds. */
  readonly #evidence = new Map<string, Evidence>();

  /** The tasks that change the evidence of others. */
  readonly #amending = new Set<string>();

  private constructor(repo: Repo, spec: RunSpec, files: Files, stored: StoredPlan) {
    this.#repo = repo;
    this.#spec = spec;
    this.#files = files;
    this.#stored = stored;
  }

  static async open(repo: Repo, spec: RunSpec, tip: string): Promise<PlanStore> {
    const files = await filesAt(repo, tip);
    return new PlanStore(repo, spec, files, await loadPlanFor(files, spec));
  }

  get stored(): StoredPlan {
    return this.#stored;
  }

  get protection(): Protection {
    return protectionOf(this.#stored, this.#spec.stream);
  }

  /** The folder in which a person reads the plan, unless that takes a checkout. */
  get folder(): string | undefined {
    return this.#spec.stream?.planRoot;
  }

  /** The present wording of the task's story, if it has one. */
  fingerprintsOf(task: PlanTask): Fingerprints | undefined {
    const { plan } = this.#stored;
    const story = plan.stories.find(({ id }) => id === task.story);
    return story && storyFingerprints(plan, story);
  }

  /** The plan with `stories` as the work has reworded them, which is what that work is then held to. */
  async asRewordedIn(task: PlanTask, { base, commit }: Work, stories: readonly string[]): Promise<PlanStore> {
    const plans = task.story && stories.length > 0 && commit !== base ? await this.plansAt(base, commit) : undefined;
    if (!plans) return this;
    // Without it, `takeIn` reads the plan again when the work lands.
    this.#evidence.delete(task.id);
    const { plan } = this.#stored;
    const reworded = plan.stories.map((story) => {
      const [was, is] = [plans.before, plans.after].map((each) => each.plan.stories.find(({ id }) => id === story.id));
      const differs = was?.fingerprint !== is?.fingerprint || was?.codeFingerprint !== is?.codeFingerprint;
      return is && differs && stories.includes(story.id) ? { ...is, status: story.status } : story;
    });
    return new PlanStore(this.#repo, this.#spec, this.#files, {
      ...this.#stored,
      plan: { ...plan, stories: reworded },
    });
  }

  async reload(tip: string): Promise<void> {
    this.#files = await filesAt(this.#repo, tip);
    this.#stored = await loadPlanFor(this.#files, this.#spec);
  }

  /** Reading the whole plan again after each story would make a long run quadratic. */
  async takeIn(tasks: readonly PlanTask[], tip: string): Promise<void> {
    const isSimple = tasks.every(({ id }) => this.#evidence.has(id) && !this.#amending.has(id));
    if (!isSimple) return this.reload(tip);
    this.#stored = this.storedAfter(tasks.map(({ id }) => id));
  }

  /** The plan with the evidence that the latest candidates of these tasks hold. */
  storedAfter(tasks: readonly string[]): StoredPlan {
    const added = tasks.flatMap((id) => this.#evidence.get(id) ?? []);
    const evidence = { ...this.#stored.evidence, ...Object.fromEntries(added.map((each) => [each.story, each])) };
    return { ...this.#stored, evidence };
  }

  /** What waits for a person, with the branch at `tip`. A ticket that was built may wait too. */
  async leftOut(tip: string): Promise<LeftOutStory[]> {
    if (this.#stored.plan.initiative !== undefined) await this.reload(tip);
    return leftOutOf(this.#stored, this.#spec.intent, this.#spec.earlierStories);
  }

  async accessFor(task: PlanTask, step: "work" | "review"): Promise<PlanAccess> {
    const path = step === "work" ? this.#outputOf(task) : undefined;
    const draft = path === undefined ? undefined : this.#draftOf(task);
    if (!draft || path === undefined) return { planRoot: this.folder, output: path, directories: [] };
    await draft.open();
    return { planRoot: draft.root, output: join(draft.root, path), directories: [draft.root] };
  }

  /** What the task has written, with its work at `commit`. */
  async outputAt(task: PlanTask, commit: string): Promise<TaskChange["output"]> {
    const path = this.#outputOf(task);
    if (path === undefined) return undefined;
    const draft = kindOf(task).edits === "person" ? undefined : this.#draftOf(task);
    await draft?.open();
    const folder = draft?.root ?? this.folder;
    const files = folder ? filesIn(folder) : await filesAt(this.#repo, commit);
    return { path, text: await readFrom(files, path), stored: await loadPlanFrom(files, this.#spec) };
  }

  /** The plan as each of two commits has it, if commits have it. */
  async plansAt(base: string, commit: string): Promise<TaskChange["plans"]> {
    if (this.#spec.stream) return undefined;
    const load = async (at: string): Promise<StoredPlan> => loadPlanFrom(await filesAt(this.#repo, at), this.#spec);
    const [before, after] = await Promise.all([load(base), load(commit)]);
    return { before, after };
  }

  /** Puts what the task has drafted into the plan. If the user has edited the same file, it names that and drops the draft. */
  async publish(task: PlanTask): Promise<string | undefined> {
    const output = kindOf(task).edits === "person" ? undefined : this.#outputOf(task);
    const draft = this.#draftOf(task);
    if (!draft || !output) return undefined;
    const { documents } = (await loadPlanFrom(filesIn(draft.root), this.#spec)).plan;
    const clash = await draft.publish([output, ...((task.document && documents[task.document]?.files) || [])]);
    if (clash !== undefined) await draft.discard();
    return clash;
  }

  async discardDraft(task: PlanTask): Promise<void> {
    await this.#draftOf(task)?.discard();
  }

  /** Writes what we record of a task that lands as `tree`, and gives the files of that which belong in its commit. */
  async record(state: EngineState, task: PlanTask, accepted: Accepted, tree: string): Promise<SourceText[]> {
    const resolve = (path: string): Promise<string> => resolveLinks(this.#files, path);
    const { code, plan, evidence } = await recordsOf({
      repo: this.#repo,
      state,
      stored: this.#stored,
      task,
      accepted,
      tree,
      resolve,
    });
    if (evidence) this.#evidence.set(task.id, evidence);
    if (accepted.amendments.length > 0) this.#amending.add(task.id);
    const files = [...code, ...(await this.save(plan))];
    return Promise.all(files.map(async ({ path, text }) => ({ path: await resolve(path), text })));
  }

  /** Writes files of the plan that no commit holds, and gives back those that one must. */
  async save(files: readonly SourceText[]): Promise<SourceText[]> {
    const { folder } = this;
    if (folder === undefined) return [...files];
    for (const file of files) await writeArtifact(folder, file);
    return [];
  }

  #outputOf(task: PlanTask): string | undefined {
    return outputOf(task, this.#stored, this.#spec.id);
  }

  #draftOf(task: PlanTask): Draft | undefined {
    const { stream, id } = this.#spec;
    return stream && new Draft(join(this.#repo.scratch, id, `${encodeURIComponent(task.id)}.draft`), stream.planRoot);
  }
}

/** A record is written through a link, as it would be in a checkout. */
export async function resolveLinks(files: Files, path: string): Promise<string> {
  const real = await ifExists(files.fs.realpath(posix.join(files.root, path)));
  if (real !== undefined) return posix.relative(files.root, real);
  return path.includes("/") ? posix.join(await resolveLinks(files, posix.dirname(path)), posix.basename(path)) : path;
}
