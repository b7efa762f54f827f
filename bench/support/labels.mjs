// Compares what `plan` would build with a project's labels.
//
// The projects are all that a public index had with a BMAD readiness report of 2026-01-23, 02-25, 03-11 or 04-13, less
// those that we had seen, could not fetch, or found without a plan.
//
// A line of `plan-labels.jsonl` is a public repository at a commit, with its epics and stories in the order to be built.
// A model labelled each from its documents and its git history, without running us.
//
// - A story's `state` is `done`, `dropped`, `deferred`, `held`, `build` or `unsure`. One that is `unsure` is not counted.
// - `needs` are the prerequisites that the authors state, and take the place of the written order. An epic's do so for
//   the order of epics. `epic:2` is a whole epic, and `story:1.2` is one story in an epic's list.
// - `also` adds to the written order, and `beside` takes from it.
// - A passing mention, and a reviewer's report, state nothing.

/** A verdict for each story that is labelled or would be built. */
export function judge(epics, tasks) {
  const stories = new Map(
    epics.flatMap((epic) =>
      Object.entries(epic.stories).map(([id, label]) => [
        plainId(id),
        { ...(typeof label === "string" ? { state: label } : label), epic },
      ]),
    ),
  );
  const isCounted = (id) => stories.get(id)?.state !== "unsure";
  const [wanted, planned] = [labelledEdges(stories), plannedEdges(tasks)];
  return [...new Set([...stories.keys(), ...planned.keys()])].filter(isCounted).map((id) => {
    const [needed, awaited] = [wanted, planned].map((edges) => [...reach(edges, id)].filter(isCounted));
    const isChosenRight = wanted.has(id) === planned.has(id);
    const isOrderedRight = needed.length === awaited.length && needed.every((other) => awaited.includes(other));
    return {
      isToBuild: wanted.has(id),
      isChosenRight,
      isRight: isChosenRight && isOrderedRight,
      isUnwanted: planned.has(id) && !wanted.has(id),
      isEarly: planned.has(id) && needed.some((other) => planned.has(other) && !awaited.includes(other)),
    };
  });
}

/** `E1-S02`, `1-2` and `1.2` are one story. So are `EA1-S2` and `EA-1.2`, and `1.2-H` and `1.2h`. */
function plainId(id) {
  return id
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)|^(?:story|us)[-. ]/g, "")
    .replace(/^e(\d+)[-.]?s(?=\d)/, "$1.")
    .replace(/^([a-z]{2,3})(\d+)[-.]s(?=\d)/, "$1.$2.")
    .replace(/(?<=\d)[-.](?=[a-z]$)/, "")
    .replace(/[-_ ]/g, ".");
}

function plannedEdges(tasks) {
  const storyOf = new Map(tasks.map(({ id, story }) => [id, plainId(story)]));
  return new Map(
    tasks
      .filter(({ kind }) => kind === "story")
      .map(({ id, blockedBy }) => [
        storyOf.get(id),
        blockedBy.map((other) => storyOf.get(other)).filter((other) => other !== storyOf.get(id)),
      ]),
  );
}

/** What each story to build waits for. One that needs a held or deferred story is not to be built. */
function labelledEdges(stories) {
  const stated = new Map(
    [...stories].filter(([, { state }]) => state === "build").map(([id]) => [id, statedNeeds(id, stories)]),
  );
  const isStopped = (id) => ["held", "deferred"].includes(stories.get(id).state);
  const ids = [...stated.keys()].filter((id) => ![...reach(stated, id)].some(isStopped));
  const edges = new Map(ids.map((id) => [id, stated.get(id).filter((other) => ids.includes(other))]));
  for (const [position, id] of ids.entries()) {
    const { needs, beside = [], epic } = stories.get(id);
    const follows = (other) =>
      (!epic.needs || stories.get(other).epic === epic) &&
      !beside.map(plainId).includes(other) &&
      !reach(edges, other).has(id);
    if (!needs) edges.get(id).push(...ids.slice(0, position).filter(follows));
  }
  return edges;
}

function statedNeeds(id, stories) {
  const { needs = [], also = [], epic } = stories.get(id);
  const ofEpic = (epic.needs ?? []).map((name) => (name.includes(":") ? name : `epic:${name}`));
  const expand = (name) => {
    const named = plainId(name.replace(/^\w+:/, ""));
    const isMember = ([, { state, epic: own }]) => plainId(own.id) === named && state !== "deferred";
    return name.startsWith("epic:") ? [...stories].filter(isMember).map(([member]) => member) : [named];
  };
  return [...needs, ...also, ...ofEpic].flatMap(expand).filter((other) => other !== id && stories.has(other));
}

/** All that a story waits for, directly or not. */
function reach(edges, id) {
  const reached = new Set(edges.get(id));
  // A set's iterator also visits what is added on the way.
  for (const other of reached) for (const next of edges.get(other) ?? []) reached.add(next);
  return reached;
}
