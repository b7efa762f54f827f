import type { Host } from "@bmad/sdk";
import type * as z from "zod";
import type { Services } from "./services.js";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

export interface Call<Input> {
  /** In a route made by `inProject` or `onPlan`, its `cwd` is the project's root. */
  host: Host;
  /** The query, the body and the path's parameters together. It is not yet validated: operations do that. */
  input: Input;
  services: Services;
  /** Aborted if the client goes away before it has its answer. */
  abandoned?: AbortSignal;
}

export interface Route {
  method: Method;
  /** `:id` is the input's `project`, `:sid` its `stream`, `:run` its `id` and `*` its `path`. Other parameters keep their names. */
  path: string;
  summary: string;
  input: z.ZodType;
  status: number;
  /** Whether the operation expects to be started in the project. */
  inProject: boolean;
  handle(call: Call<never>): Promise<unknown>;
}

interface Operation<Schema extends z.ZodType> {
  (host: Host, input: z.input<Schema>): Promise<unknown>;
  readonly input: Schema;
}

export interface RouteOptions<Input> {
  status?: number;
  /** In place of the plain call, for an operation that needs the server's services. */
  handle?: (call: Call<Input>) => Promise<unknown>;
}

/** A route that calls one sdk operation. */
export function route<Schema extends z.ZodType>(
  line: `${Method} /${string}`,
  summary: string,
  operation: Operation<Schema>,
  { status = 200, handle = ({ host, input }) => operation(host, input) }: RouteOptions<z.input<Schema>> = {},
): Route {
  const [method, path] = line.split(" ") as [Method, string];
  return { method, path, summary, input: operation.input, status, inProject: false, handle };
}

/** Puts a route under a project, for an operation that acts on the folder that it is started in. */
export function inProject(relative: Route): Route {
  return { ...relative, path: `/projects/:id${relative.path}`, inProject: true };
}

/** Puts a route under both a project's trunk and its streams. */
export function onPlan(relative: Route): Route[] {
  return [inProject(relative), inProject({ ...relative, path: `/streams/:sid${relative.path}` })];
}
