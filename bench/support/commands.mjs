// The commands in an order in which each can follow the last. Those that wait for a person, a forge or a browser are left out.
const FIX = { request: "Mend", entry: "bug" };
const [STREAM, ADDED] = [{ stream: "search" }, "projects/shop/streams/search"];

/** Each has the CLI's arguments, the operation of `sdk` with its input, and a route if REST has one. */
export const COMMANDS = [
  ["init --yes", "init", {}],
  ["update", "update", {}],
  ["scan", "scan", {}],
  ["doctor --quick", "doctor", { quick: true }],
  ["eject agent qa", "eject", { name: "qa" }],
  ["uneject agent qa", "uneject", { name: "qa" }],
  ["project add --name shop", "addProject", { name: "shop", repoPath: "." }, "POST projects"],
  ["project list", "listProjects", {}, "GET projects"],
  ["status", "status", {}, "GET projects/shop/status"],
  ["check", "check", {}, "GET projects/shop/checks"],
  ["trace", "trace", {}, "GET projects/shop/trace"],
  ["impact --since HEAD", "impact", { since: "HEAD" }, "GET projects/shop/impact"],
  ["plan", "plan", {}, "GET projects/shop/plan"],
  ["brief story-1.1", "brief", { task: "story-1.1" }],
  ["list", "list", {}, "GET projects/shop/resources"],
  ["show swarm/qa", "show", { name: "swarm/qa" }, "GET projects/shop/resources/swarm%2Fqa"],
  ["config", "showConfig", {}, "GET projects/shop/config"],
  ["prove", "prove", {}],
  ["run Mend --entry bug", "run", FIX],
  ["runs", "runs", {}, "GET projects/shop/runs"],
  ["logs fix", "logs", { task: "fix" }, "GET projects/shop/runs/:run/tasks/fix/logs"],
  ["report", "report", {}, "GET projects/shop/runs/:run/report"],
  ["report --all", "overview", {}, "GET projects/shop/overview"],
  ["tell Hurry", "tell", { text: "Hurry" }, "POST projects/shop/instructions"],
  ["resume", "resume", {}],
  ["discard", "discard", {}, "POST projects/shop/runs/:run/discard"],
  ["approve prd", "approve", { artifact: "prd" }, "POST projects/shop/approvals"],
  ["stream create search", "createStream", { name: "search" }, "POST projects/shop/streams"],
  ["stream list", "listStreams", {}, "GET projects/shop/streams"],
  ["stream show search", "showStream", STREAM, `GET ${ADDED}`],
  ["stream switch search", "switchStream", STREAM, `POST ${ADDED}/worktree/switch`],
  ["stream conflicts", "streamConflicts", {}, "GET projects/shop/conflicts"],
  ["stream worktree search --remove", "removeWorktree", STREAM, `DELETE ${ADDED}/worktree`],
  [
    "stream archive search --outcome abandoned",
    "archiveStream",
    { ...STREAM, outcome: "abandoned" },
    `POST ${ADDED}/archive`,
  ],
  ["stream restore search", "restoreStream", STREAM, `POST ${ADDED}/restore`],
  ["project rename shop store", "renameProject", { project: "shop", name: "store" }, "POST projects/shop/rename"],
  ["project remove store", "removeProject", { project: "store" }, "DELETE projects/store"],
  ["remove --yes", "remove", {}],
].map(([line, operation, input, route]) => ({ line, operation, input, route }));

/** Those that MCP has, by the same names. */
export const TOOLS = ["status", "check", "impact", "plan", "brief", "list", "show"];
