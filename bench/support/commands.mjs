// The commands in an order in which each can follow the last. Those that wait for a person, a forge or a browser are left out.
const FIX = { request: "Mend", entry: "bug" };
const [STREAM, ADDED] = [{ stream: "search" }, "projects/shop/streams/search"];

/** The CLI's arguments, the operation of `sdk` with its input, and a route if REST has one. */
const command = (line, operation, input, route) => ({ line, operation, input, route });

export const COMMANDS = [
  command("init --yes", "init", {}),
  command("update", "update", {}),
  command("scan", "scan", {}),
  command("doctor --quick", "doctor", { quick: true }),
  command("eject agent qa", "eject", { name: "qa" }),
  command("uneject agent qa", "uneject", { name: "qa" }),
  command("project add --name shop", "addProject", { name: "shop", repoPath: "." }, "POST projects"),
  command("project list", "listProjects", {}, "GET projects"),
  command("status", "status", {}, "GET projects/shop/status"),
  command("check", "check", {}, "GET projects/shop/checks"),
  command("trace", "trace", {}, "GET projects/shop/trace"),
  command("impact --since HEAD", "impact", { since: "HEAD" }, "GET projects/shop/impact"),
  command("plan", "plan", {}, "GET projects/shop/plan"),
  command("brief story-1.1", "brief", { task: "story-1.1" }),
  command("list", "list", {}, "GET projects/shop/resources"),
  command("show swarm/qa", "show", { name: "swarm/qa" }, "GET projects/shop/resources/swarm%2Fqa"),
  command("config", "showConfig", {}, "GET projects/shop/config"),
  command("prove", "prove", {}),
  command("run Mend --entry bug", "run", FIX),
  command("runs", "runs", {}, "GET projects/shop/runs"),
  command("logs fix", "logs", { task: "fix" }, "GET projects/shop/runs/:run/tasks/fix/logs"),
  command("report", "report", {}, "GET projects/shop/runs/:run/report"),
  command("report --all", "overview", {}, "GET projects/shop/overview"),
  command("tell Hurry", "tell", { text: "Hurry" }, "POST projects/shop/instructions"),
  command("resume", "resume", {}),
  command("discard", "discard", {}, "POST projects/shop/runs/:run/discard"),
  command("approve prd", "approve", { artifact: "prd" }, "POST projects/shop/approvals"),
  command("stream create search", "createStream", { name: "search" }, "POST projects/shop/streams"),
  command("stream list", "listStreams", {}, "GET projects/shop/streams"),
  command("stream show search", "showStream", STREAM, `GET ${ADDED}`),
  command("stream switch search", "switchStream", STREAM, `POST ${ADDED}/worktree/switch`),
  command("stream conflicts", "streamConflicts", {}, "GET projects/shop/conflicts"),
  command("stream worktree search --remove", "removeWorktree", STREAM, `DELETE ${ADDED}/worktree`),
  command(
    "stream archive search --outcome abandoned",
    "archiveStream",
    { ...STREAM, outcome: "abandoned" },
    `POST ${ADDED}/archive`,
  ),
  command("stream restore search", "restoreStream", STREAM, `POST ${ADDED}/restore`),
  command(
    "project rename shop store",
    "renameProject",
    { project: "shop", name: "store" },
    "POST projects/shop/rename",
  ),
  command("project remove store", "removeProject", { project: "store" }, "DELETE projects/store"),
  command("remove --yes", "remove", {}),
];

/** Those that MCP has, by the same names. */
export const TOOLS = ["status", "check", "impact", "plan", "brief", "list", "show"];
