import { fieldsOf, parametersOf } from "./input.js";
import type { Route } from "./route.js";

const text = { type: "string" };
const errorSchema = {
  type: "object",
  required: ["error"],
  properties: {
    error: { type: "object", required: ["code", "message"], properties: { code: text, message: text, hint: text } },
  },
};

/** An OpenAPI 3.1 document whose parameters and bodies come from the schemas that validate them. */
export function describeApi(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}").replace("*", "{path}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeRoute(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "bmad-swarm", version: "1" },
    security: [{ token: [] }],
    paths,
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } }, schemas: { Error: errorSchema } },
  };
}

function describeRoute(route: Route): object {
  const fields = fieldsOf(route);
  const hasBody = route.method === "POST" || route.method === "PUT";
  const inPath = parametersOf(route).map((name) => ({
    in: "path",
    name: name.replace("*", "path"),
    required: true,
    schema: text,
  }));
  const inQuery = Object.entries(fields.properties).map(([name, schema]) => ({
    in: "query",
    name,
    required: fields.required.includes(name),
    schema,
  }));
  return {
    summary: route.summary,
    parameters: hasBody ? inPath : [...inPath, ...inQuery],
    ...(hasBody && { requestBody: { required: fields.required.length > 0, ...json(fields) } }),
    responses: {
      [route.status]: { description: "The result", ...json({}) },
      default: { description: "An error", ...json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

function json(schema: object): object {
  return { content: { "application/json": { schema } } };
}
