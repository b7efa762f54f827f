/** The agent that leads a session, and may not write. */
export const leadAgent = "orchestrator";

export const launcherPath = ".claude/hooks/bmad-swarm.mjs";

/** Claude Code lets a task through when a hook times out, so each layer gives up before the one around it. */
export const deadlineSeconds = { gate: 1740, launcher: 1770, claude: 1800 };

const hooks = [
  { type: "command", command: `node "$CLAUDE_PROJECT_DIR/${launcherPath}"`, timeout: deadlineSeconds.claude },
];

/** Our keys in `.claude/settings.json`. */
export const hookSettings = {
  env: {
    CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1",
    // The task tools are off by default, and without them TaskCompleted never fires.
    CLAUDE_CODE_ENABLE_TODO_TOOLS: "1",
  },
  hooks: {
    TaskCompleted: [{ hooks }],
    TeammateIdle: [{ hooks }],
    PreToolUse: [{ matcher: "Write|Edit|MultiEdit|NotebookEdit|Bash", hooks }],
  },
};
