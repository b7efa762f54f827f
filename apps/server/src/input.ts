import { BmadError } from "@bmad/core";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import type { Route } from "./route.js";

type Fields = Record<string, unknown>;
type Schema = z.core.JSONSchema.JSONSchema;

const FIELD_OF_PARAMETER: Record<string, string> = { id: "project", sid: "stream", run: "id", "*": "path" };

/** The fields that only the path may give, so that a query cannot turn a trunk's route into a stream's. */
const PATH_ONLY = ["project", "stream"];

const MAX_DEPTH = 64;

export function parametersOf({ path }: Route): string[] {
  return [...path.matchAll(/:(\w+)|\*/g)].map(([whole, name]) => name ?? whole);
}

/** The JSON Schema of what a route takes from its query or its body. */
export function fieldsOf(route: Route): Schema & { properties: Record<string, Schema>; required: string[] } {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(route.input, { io: "input", unrepresentable: "any" });
  const fromPath = [...PATH_ONLY, ...parametersOf(route).map(fieldOf)];
  const properties = Object.entries(schema.properties ?? {}).filter(([name]) => !fromPath.includes(name));
  return {
    ...schema,
    properties: Object.fromEntries(properties) as Record<string, Schema>,
    required: (schema.required ?? []).filter((name) => !fromPath.includes(name)),
  };
}

/** Makes the function that gathers a request's parts into one operation's input. */
export function inputReader(route: Route): (request: FastifyRequest) => Fields {
  const { properties } = fieldsOf(route);
  return ({ query, body = {}, params }) => {
    if (typeof body !== "object" || body === null || Array.isArray(body)) {
      throw new BmadError("invalid-input", "The body must be a JSON object.", {
        kind: "usage",
        hint: "Send one, with `Content-Type: application/json`.",
      });
    }
    if (isTooDeep(body)) {
      throw new BmadError("invalid-input", `The body is nested more than ${MAX_DEPTH} levels deep.`, {
        kind: "usage",
        hint: "Send a flatter one.",
      });
    }
    const typed = Object.entries(query as Fields)
      .filter(([name]) => Object.hasOwn(properties, name))
      .map(([name, value]) => [name, fromQuery(value, properties[name]?.type)] as const);
    const sent = Object.entries(body as Fields).filter(([name]) => !PATH_ONLY.includes(name));
    const named = Object.entries(params as Fields).map(([name, value]) => [fieldOf(name), value] as const);
    return Object.fromEntries([...typed, ...sent, ...named]);
  };
}

/** Level by level, since whatever recurses over such a body overflows the stack. */
function isTooDeep(body: object): boolean {
  let level = [body];
  for (let depth = 0; depth < MAX_DEPTH && level.length > 0; depth++) {
    level = level.flatMap((each): unknown[] => Object.values(each)).filter((value) => value instanceof Object);
  }
  return level.length > 0;
}

function fieldOf(parameter: string): string {
  return FIELD_OF_PARAMETER[parameter] ?? parameter;
}

/** What does not convert stays text, for the operation to refuse. */
function fromQuery(value: unknown, type: Schema["type"]): unknown {
  if (type === "array") return [value].flat();
  if (type === "boolean" && (value === "true" || value === "false")) return value === "true";
  if ((type === "number" || type === "integer") && value !== "") return Number(value);
  return value;
}
