import type { CommandGroup, Flag } from "../command.js";

const streamCommands = () => import("../commands/stream.js");
const projectCommands = () => import("../commands/project.js");

const PROJECT_FLAG: Record<string, Flag> = {
  project: { value: "name", description: "Use this registered project, and not the current folder's" },
};

export const STREAMS: CommandGroup = {
  title: "Streams and the cockpit",
  commands: [
    {
      name: "stream create",
      args: ["<name>"],
      summary: "Start a feature with its own plan, branch and worktree",
      flags: {
        worktree: { description: "Make a worktree, whatever the settings say, or fail" },
        "no-worktree": { description: "Make no branch and no worktree" },
        description: { value: "text", description: "What the stream is for" },
        ...PROJECT_FLAG,
      },
      example: "stream create payments",
      load: async () => (await streamCommands()).createCommand,
    },
    {
      name: "stream list",
      summary: "List the streams, with their phase and progress",
      flags: {
        all: { description: "Include the archived ones" },
        archived: { description: "Only the archived ones" },
        ...PROJECT_FLAG,
      },
      example: "stream list --all",
      load: async () => (await streamCommands()).listCommand,
    },
    {
      name: "stream show",
      args: ["[name]"],
      summary: "Show a stream's phases, artifacts and unmerged work",
      flags: PROJECT_FLAG,
      example: "stream show payments",
      load: async () => (await streamCommands()).showCommand,
    },
    {
      name: "stream switch",
      args: ["<name>"],
      summary: "Print the path of a stream's worktree, for cd",
      flags: PROJECT_FLAG,
      example: "stream switch payments",
      load: async () => (await streamCommands()).switchCommand,
    },
    {
      name: "stream worktree",
      args: ["<name>"],
      summary: "Give a stream a worktree, or remove it",
      flags: { remove: { description: "Remove it if it is clean, and keep the branch" }, ...PROJECT_FLAG },
      example: "stream worktree payments",
      load: async () => (await streamCommands()).worktreeCommand,
    },
    {
      name: "stream conflicts",
      summary: "Find the streams that will collide, before merging them",
      flags: PROJECT_FLAG,
      example: "stream conflicts",
      load: async () => (await streamCommands()).conflictsCommand,
    },
    {
      name: "stream archive",
      args: ["<name>"],
      summary: "Close a stream, and remove its worktree and branch if nothing is lost",
      flags: {
        outcome: { value: "outcome", description: "merged or abandoned" },
        unmerged: { value: "choice", description: "For commits that the trunk lacks: keep, merge or delete" },
        ...PROJECT_FLAG,
      },
      example: "stream archive payments --outcome merged",
      load: async () => (await import("../commands/stream-archive.js")).archiveCommand,
    },
    {
      name: "stream restore",
      args: ["<name>"],
      summary: "Bring a stream back from the archive",
      flags: PROJECT_FLAG,
      example: "stream restore payments",
      load: async () => (await streamCommands()).restoreCommand,
    },
    {
      name: "project add",
      args: ["[path]"],
      summary: "Register a repository, or follow one that has moved",
      flags: { name: { value: "name", description: "The default is the folder's name" } },
      example: "project add ../shop",
      load: async () => (await projectCommands()).addCommand,
    },
    {
      name: "project list",
      summary: "List the registered projects",
      example: "project list",
      load: async () => (await projectCommands()).listCommand,
    },
    {
      name: "project move",
      args: ["<name>", "[path]"],
      summary: "Point a project at another folder",
      example: "project move shop ~/work/shop",
      load: async () => (await projectCommands()).moveCommand,
    },
    {
      name: "project remove",
      args: ["<name>"],
      summary: "Unregister a project, keeping its artifacts and streams",
      example: "project remove shop",
      load: async () => (await projectCommands()).removeCommand,
    },
    {
      name: "serve",
      summary: "Open the cockpit in the browser, and serve its API on this machine",
      flags: {
        port: { value: "port", description: "The default is 3008. With 0, any free port" },
        "no-open": { description: "Print the link, and open no browser" },
      },
      example: "serve --port 4000",
      load: async () => (await import("../commands/serve.js")).serveCommand,
    },
  ],
};
