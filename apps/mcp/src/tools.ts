import { describeError } from "@bmad/core";
import { brief, check, type Host, impact, list, type Operation, plan, show, status } from "@bmad/sdk";
import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import type * as z from "zod";

/** Every tool is one operation, with that operation's input and result. None changes the project. */
export function serveTools(server: McpServer, host: Host): void {
  function add<Input extends z.ZodObject>(
    name: string,
    operation: Operation<Input, object>,
    description: string,
    inputSchema: z.ZodObject = operation.input,
  ): void {
    server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint: true } }, (input) =>
      toolResult(operation(host, input as z.input<Input>)),
    );
  }

  add("list", list, "List the BMAD agents, workflows and tasks that this project can use, and the source of each.");
  add("show", show, "Read an agent, workflow or task. With `file`, read a file that it refers to, such as a step.");
  add(
    "status",
    status,
    "Where the project stands: its phase, the state of each document and story, and the next step.",
  );
  add("check", check, "Check the plan's documents and stories. Each finding has a file, a line and a fix.");
  add("impact", impact, "The requirements that changed since a git ref, and the stories that this touches.");
  add(
    "plan",
    plan,
    "The tasks, in order, for the unfinished stories or for a `request`. With a request, judge its `entry` yourself.",
    // Without an entry the operation would pay another model to judge the request.
    plan.input.refine(
      ({ request, entry }) => request === undefined || entry !== undefined,
      "A request needs an `entry`.",
    ),
  );
  add("brief", brief, "What the agent of one task is told. Give a `task` id from `plan`, and the same `request`.");
}

/** A failure is a result, so that the model reads the hint and can correct its call. */
async function toolResult(work: Promise<object>): Promise<CallToolResult> {
  try {
    const result = await work;
    return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: { ...result } };
  } catch (error) {
    return { content: [{ type: "text", text: describeError(error) }], isError: true };
  }
}
