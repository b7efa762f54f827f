import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";

const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");

const document = JSON.parse(readFileSync(file, "utf8"), (_, node) => {
  // GitHub's lists of values leave out the null that `nullable` allows.
  if (node?.nullable === true && node.enum?.includes(null) === false) node.enum.push(null);
  // Ajv refuses `nullable` with no `type` beside it.
  if (node?.nullable !== true || node.type !== undefined) return node;
  const { nullable: _nullable, ...rest } = node;
  return { anyOf: [{ type: "null" }, rest] };
});

const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, inlineRefs: false });
ajv.addSchema({ components: { schemas: document.components.schemas } }, "github");

const follow = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], document)
    : node;
const validators = new Map();

function hold(schema, value, what: string) {
  if (!validators.has(schema)) {
    validators.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"github#/'))));
  }
  const validate = validators.get(schema);
  if (!validate(value)) throw new Error(`${what}: ${ajv.errorsText(validate.errors)}`);
}

/** `given`, with the least that the schema requires put in wherever that is missing. */
function complete(reference, given) {
  const schema = follow(reference);
  const choice = schema.anyOf?.[0] ?? schema.oneOf?.[0] ?? schema.allOf?.[0];
  if (given === null || (given === undefined && (schema.nullable || schema.type === "null"))) return null;
  if (schema.type === "array") return (given ?? []).map((item) => complete(schema.items, item));
  if (!schema.properties) {
    if (choice) return given ?? complete(choice, given);
    return given ?? schema.enum?.[0] ?? { string: "", boolean: false, object: {} }[schema.type] ?? 1;
  }
  const keys = new Set([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  return Object.fromEntries(
    [...keys].map((key) => {
      if (!schema.properties[key]) throw new Error(`GitHub's schema has no field ${key} there.`);
      return [key, complete(schema.properties[key], given?.[key])];
    }),
  );
}

/** One operation of GitHub's published schema, such as `GET /repos/{owner}/{repo}`. What departs from it throws. */
export function operationOf(route: string) {
  const [method = "", path = ""] = route.split(" ");
  const { parameters = [], requestBody, responses } = document.paths[path][method.toLowerCase()];
  return {
    checkRequest(query: URLSearchParams, body) {
      for (const [name, value] of query) {
        const schema = parameters.map(follow).find((each) => each.in === "query" && each.name === name)?.schema;
        if (!schema) throw new Error(`${route} takes no parameter ${name}.`);
        hold(schema, schema.type === "integer" ? Number(value) : value, `${route}, ${name}`);
      }
      const schema = requestBody?.content["application/json"].schema;
      const unknown = Object.keys(body ?? {}).filter((key) => !schema?.properties[key]);
      if (unknown.length > 0) throw new Error(`${route} takes no field ${unknown.join()}.`);
      if (schema && (body !== undefined || requestBody.required)) hold(schema, body, route);
    },
    reply(status: number, given) {
      if (!responses[status]) throw new Error(`${route} never gives ${status}.`);
      const schema = follow(responses[status]).content?.["application/json"].schema;
      const whole = schema && complete(schema, given);
      if (schema) hold(schema, whole, `The reply to ${route}`);
      return whole;
    },
  };
}
