import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { fieldsOf } from "../src/input.js";
import { ROUTES } from "../src/routes/index.js";
import { served } from "./fixture.js";

const PAGE = fileURLToPath(new URL("../../../docs/api.md", import.meta.url));
const STREAM = "/streams/:sid";

function routeList() {
  const has = (method: string, path: string) => ROUTES.some((route) => route.method === method && route.path === path);
  const rows = ROUTES.flatMap((route) => {
    const { method, path, summary } = route;
    const isTwin = path.includes(`${STREAM}/`) && has(method, path.replace(STREAM, ""));
    if (isTwin) return [];
    const hasTwin = path.startsWith("/projects/:id/") && has(method, path.replace(":id", `:id${STREAM}`));
    const { properties, required } = fieldsOf(route);
    const fields = Object.keys(properties).map((name) => (required.includes(name) ? `**${name}**` : name));
    const shown = hasTwin ? path.replace(":id", `:id[${STREAM}]`) : path;
    const head = `- \`${method} ${shown}\`${fields.length > 0 ? ` {${fields.join(", ")}}` : ""}:`;
    return `${head} ${summary}`.replace(/(?=.{121})(.{1,120}) /, "$1\n  ");
  });
  return rows.join("\n");
}

it("lists every route in docs/api.md (vitest --update rewrites the list)", async () => {
  const page = readFileSync(PAGE, "utf8").replace(
    /(?<=<!-- routes -->\n).*(?=<!-- \/routes -->)/s,
    () => `\n${routeList()}\n\n`,
  );
  await expect(page).toMatchFileSnapshot(PAGE);
});

it("describes its routes in OpenAPI, from their schemas", async () => {
  const { paths } = await (await served()).ok("GET /openapi.json");
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(ROUTES.length);
  expect(paths["/projects/{id}/streams/{sid}/archive"].post).toMatchObject({
    parameters: [{ name: "id" }, { name: "sid" }],
    requestBody: {
      content: {
        "application/json": {
          schema: { required: ["outcome"], properties: { outcome: { enum: ["merged", "abandoned"] } } },
        },
      },
    },
  });
});
