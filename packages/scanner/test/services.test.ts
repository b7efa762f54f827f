import { expect, test } from "vitest";
import { detectSettings } from "../src/index.js";
import { codebase } from "./codebase.js";

const detect = (files) => detectSettings(codebase(files), "/p");
const DB = { db: "postgres" };

test.each([
  [
    "a compose file",
    { "compose.yaml": "services:\n  a: {image: postgres:16}\n  b: {image: redis}" },
    { ...DB, cache: "redis" },
  ],
  [".github", { ".github/workflows/a.yml": "on: push\njobs: {a: {services: {b: {image: postgres}}}}" }, DB],
  ["Prisma", { "api/package.json": {}, "api/prisma/schema.prisma": 'datasource db { provider = "postgresql" }' }, DB],
  ["Drizzle", { "drizzle.config.ts": 'export default { dialect: "postgresql" }' }, DB],
  [".env.example", { ".env.example": '\uFEFFA=1\r\nDATABASE_URL="postgresql://a@localhost/b"\r\n' }, DB],
  ["nothing in a comment", { ".env.example": "# DATABASE_URL=postgres://a/b\nDATABASE_URL=file:./dev.db" }, {}],
  ["nothing in a sample", { "examples/compose.yaml": "services: {a: {image: postgres}}" }, {}],
  ["nothing in broken YAML", { "compose.yaml": "services: {a: {image: postgres" }, {}],
])("proposes services from %s", async (_, files, services) => {
  expect((await detect(files)).services).toEqual(services);
});

test("names a server that has no preset", async () => {
  const { services, otherServers } = await detect({ "docker-compose.yml": "services: {a: {image: mongo:7}}" });
  expect([services, otherServers]).toEqual([{}, [{ name: "MongoDB", file: "docker-compose.yml" }]]);
});

test.each([
  [{ "api/package.json": { scripts: { "db:push": "a", "db:migrate": "b" } } }, "(cd api && npm run db:migrate)"],
  [
    {
      "package.json": { scripts: { migrate: "prisma migrate dev" }, devDependencies: { prisma: "6" } },
      "prisma/migrations/1/migration.sql": "",
    },
    "npx prisma migrate deploy",
  ],
  [{ "pyproject.toml": "", "uv.lock": "", "alembic.ini": "" }, "uv run alembic upgrade head"],
  [{ "package.json": { scripts: { push: "git push", "migrate-to-v2": "a" } } }, undefined],
])("finds the migrations of %j", async (files, prepare) => {
  expect((await detect(files)).prepare).toBe(prepare);
});

test("lists the variables that an example leaves open", async () => {
  const example = "PORT=3000\nKEY=\nexport SECRET='your-secret' \nEMPTY= # fill in\n# OLD=\n";
  const { variables } = await detect({ "api/package.json": {}, "api/.env.example": example });
  expect(variables).toEqual([{ file: "api/.env", names: ["EMPTY", "KEY", "SECRET"] }]);
});

test("gives the examples' values, under those of a committed .env, and none that steers a tool", async () => {
  const { examples } = await detect({
    "package.json": {},
    ".env.example":
      "\uFEFFSECRET=change-me\r\nTTL=7d\r\nOPEN=\r\nNODE_ENV=development\r\nLD_PRELOAD=a.so\r\nSHELLOPTS=xtrace\r\n",
    ".env": "TTL=1d",
    ".env.production": "TTL=2d",
  });
  expect(examples).toEqual({ SECRET: "change-me", TTL: "1d" });
});

test("gives what CI sets for its tests, and nothing that it sets for other steps or works out itself", async () => {
  const workflow = `on: push
env: {REGION: eu, NODE_OPTIONS: --inspect}
jobs:
  test:
    env: {RETRIES: 2, TOKEN: "\${{ secrets.TOKEN }}"}
    steps:
      - {run: npm run build, env: {MINIFY: true}}
      - {run: npm run test:unit, env: {REGION: test, FAST: true}}
  deploy:
    env: {TARGET: production}
    steps: [{run: npm install latest}]`;
  const { env } = await detect({ ".github/workflows/a.yml": workflow });
  expect(env).toEqual({ REGION: "test", RETRIES: "2", FAST: "true" });
});
