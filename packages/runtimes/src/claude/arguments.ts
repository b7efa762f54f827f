import { paragraphs } from "@bmad/core";
import { withAnswerInstructions } from "../answer.js";
import { SETTINGS, shellPrefixes } from "../permissions.js";
import type { SessionOptions } from "../types.js";
import type { ProjectSettings } from "./project-settings.js";

/** Values are joined to their flags, so that one that starts with a dash stays a value. */
export function claudeArguments(
  session: SessionOptions,
  resume: string | undefined,
  project?: ProjectSettings,
): string[] {
  const { role, model, permissions, attendant, answer, budgetUsd, spent } = session;
  const { instructions, permissions: theirs, ...servers } = project ?? {};
  const own = ownRules(session);
  const rules = { ...theirs, ...own, allow: [...own.allow, ...(theirs?.allow ?? [])] };
  const prompt = paragraphs(role.prompt, instructions);
  return [
    "--print",
    "--verbose",
    "--input-format=stream-json",
    "--output-format=stream-json",
    // Whatever the rules below do not allow comes to us as a request.
    "--permission-mode=default",
    "--permission-prompt-tool=stdio",
    `--settings=${JSON.stringify({ ...servers, permissions: rules })}`,
    ...permissions.directories.map((directory) => `--add-dir=${directory}`),
    attendant ? "--include-partial-messages" : "--disallowedTools=AskUserQuestion,EnterPlanMode,ExitPlanMode",
    prompt && `--append-system-prompt=${prompt}`,
    model && model !== "inherit" && `--model=${model}`,
    answer?.required && `--json-schema=${JSON.stringify(toolSchema(answer.schema))}`,
    budgetUsd !== undefined &&
      Number.isFinite(budgetUsd) &&
      `--max-budget-usd=${Math.max(budgetUsd + (spent?.costUsd ?? 0), 0.0001)}`,
    resume && `--resume=${resume}`,
  ].filter((argument): argument is string => Boolean(argument));
}

/** What it may decide without us, so that it can finish its task even if we are killed. */
function ownRules({ cwd, permissions: { allow, directories } }: SessionOptions): { allow: string[]; ask: string[] } {
  // Rules are patterns, so a folder with an odd name is left to us.
  const folders = allow.includes("edit") ? [cwd, ...directories].filter((folder) => /^[\w./@ -]+$/.test(folder)) : [];
  const wholeTools = [allow.includes("read") ? "Read" : [], allow.includes("shell") ? "Bash" : []].flat();
  return {
    allow: [...wholeTools, ...shellRules(allow), ...folders.map((folder) => `Edit(/${folder}/**)`)],
    ask: folders.flatMap((folder) =>
      SETTINGS.flatMap((name) => [`Edit(/${folder}/${name})`, `Edit(/${folder}/${name}/**)`]),
    ),
  };
}

/** Claude Code parses a command line better than we do, so it gets to apply these first. */
function shellRules(allow: readonly string[]): string[] {
  return shellPrefixes(allow)
    .filter((prefix) => /^[\w./ :=@-]+$/.test(prefix))
    .map((prefix) => `Bash(${prefix}:*)`);
}

/** `--json-schema` makes the model answer, so an answer that is optional is asked for in words. */
export function userMessage(prompt: string, { answer }: SessionOptions): object {
  const content = answer?.required ? prompt : withAnswerInstructions(prompt, answer);
  return { type: "user", message: { role: "user", content } };
}

/** The answer travels as a tool's input, which the API wants to be a plain object. */
function needsEnvelope(schema: object): boolean {
  return !("type" in schema && schema.type === "object") || ["anyOf", "oneOf", "allOf"].some((key) => key in schema);
}

function toolSchema(schema: object): object {
  const { $schema: _dialect, $defs, ...body } = schema as Record<string, unknown>;
  if (!needsEnvelope(schema)) return { ...body, $defs };
  return { type: "object", properties: { answer: body }, required: ["answer"], $defs };
}

export function structuredAnswer(output: unknown, schema: object): unknown {
  return needsEnvelope(schema) ? (output as { answer?: unknown } | undefined)?.answer : output;
}
