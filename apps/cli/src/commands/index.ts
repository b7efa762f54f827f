import type { Command, NamedCommand } from "../command.js";

type Loader = () => Promise<{ command: Command }>;

/** Each command by its name, under the heading that help gives it. Its file is loaded only when it is asked for. */
export const COMMAND_GROUPS: Record<string, Record<string, Loader>> = {
  "Read a plan": {
    status: () => import("./status.js"),
    check: () => import("./check.js"),
    trace: () => import("./trace.js"),
    impact: () => import("./impact.js"),
    approve: () => import("./approve.js"),
  },
  "Build it": {
    plan: () => import("./plan.js"),
    run: () => import("./run.js"),
    resume: () => import("./resume.js"),
    decide: () => import("./decide.js"),
    tell: () => import("./tell.js"),
    cancel: () => import("./cancel.js"),
    discard: () => import("./discard.js"),
    runs: () => import("./runs.js"),
    logs: () => import("./logs.js"),
    report: () => import("./report.js"),
    preview: () => import("./preview.js"),
    brief: () => import("./brief.js"),
    prove: () => import("./prove.js"),
    complete: () => import("./complete.js"),
  },
  "Land it with a team": {
    revise: () => import("./revise.js"),
    resolve: () => import("./resolve.js"),
  },
  "Set up": {
    init: () => import("./init.js"),
    update: () => import("./update.js"),
    "eject agent": () => import("./eject.js"),
    "uneject agent": () => import("./uneject.js"),
    scan: () => import("./scan.js"),
    doctor: () => import("./doctor.js"),
    remove: () => import("./remove.js"),
  },
  "Agents and settings": {
    list: () => import("./list.js"),
    show: () => import("./show.js"),
    config: () => import("./config.js"),
    mcp: () => import("./mcp.js"),
  },
  "Streams and cockpit": {
    "stream create": () => import("./stream/create.js"),
    "stream list": () => import("./stream/list.js"),
    "stream show": () => import("./stream/show.js"),
    "stream switch": () => import("./stream/switch.js"),
    "stream worktree": () => import("./stream/worktree.js"),
    "stream conflicts": () => import("./stream/conflicts.js"),
    "stream archive": () => import("./stream/archive.js"),
    "stream restore": () => import("./stream/restore.js"),
    "project add": () => import("./project/add.js"),
    "project list": () => import("./project/list.js"),
    "project move": () => import("./project/move.js"),
    "project rename": () => import("./project/rename.js"),
    "project remove": () => import("./project/remove.js"),
    serve: () => import("./serve.js"),
  },
  "Demo and Claude Code": {
    demo: () => import("./demo.js"),
    start: () => import("./start.js"),
    hook: () => import("./hook.js"),
  },
};

const LOADERS = new Map(Object.values(COMMAND_GROUPS).flatMap((group) => Object.entries(group)));

export const COMMAND_NAMES: string[] = [...LOADERS.keys()];

export function loadCommands(names: string[]): Promise<NamedCommand[]> {
  const wanted = [...LOADERS].filter(([name]) => names.includes(name));
  return Promise.all(wanted.map(async ([name, load]) => ({ name, ...(await load()).command })));
}
