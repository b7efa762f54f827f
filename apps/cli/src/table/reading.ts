import type { CommandGroup } from "../command.js";
import { STREAM_FLAG } from "../flags.js";

export const READING: CommandGroup = {
  title: "Read a plan",
  commands: [
    {
      name: "status",
      summary: "Show the phase, artifacts, stories and next step",
      flags: STREAM_FLAG,
      example: "status",
      load: async () => (await import("../commands/status.js")).statusCommand,
    },
    {
      name: "check",
      summary: "Find what is wrong with the plan",
      flags: {
        strict: { description: "Fail on warnings too" },
        all: { description: "Show every finding, not the first few of each code" },
        format: { value: "format", description: "text, github (annotations) or sarif" },
        ...STREAM_FLAG,
      },
      example: "check --strict --format github",
      load: async () => (await import("../commands/check.js")).checkCommand,
    },
    {
      name: "trace",
      summary: "Follow each requirement to its stories and test evidence",
      flags: {
        format: { value: "format", description: "table or mermaid" },
        ...STREAM_FLAG,
      },
      example: "trace --format mermaid",
      load: async () => (await import("../commands/trace.js")).traceCommand,
    },
    {
      name: "impact",
      summary: "Show which requirements changed, and the stories that they touch",
      flags: {
        since: { value: "ref", description: "The commit, branch or tag to compare the working tree with" },
        ...STREAM_FLAG,
      },
      example: "impact --since main",
      load: async () => (await import("../commands/impact.js")).impactCommand,
    },
    {
      name: "approve",
      args: ["<artifact>"],
      summary: "Record your approval of a document as it reads now",
      flags: STREAM_FLAG,
      example: "approve prd",
      load: async () => (await import("../commands/approve.js")).approveCommand,
    },
  ],
};
