import { expect, test } from "vitest";
import { detectSettings } from "../src/index.js";
import { codebase } from "./codebase.js";

const appOf = async (files) => (await detectSettings(codebase(files), "/p")).app;
const manifest = (dependency, scripts, more) => ({ dependencies: { [dependency]: "1" }, scripts, ...more });
const VITE = "npm run dev -- --port $BMAD_PORT --strictPort --host 127.0.0.1";
const WEB = { "web/package.json": manifest("vite", { dev: "vite", build: "vite build" }), "web/index.html": "" };
const API = {
  "api/package.json": manifest("express", { start: "node src/server.js" }),
  "api/src/server.js": "app.listen(process.env.PORT)",
};

test.each([
  ["Vite", { "package.json": manifest("vite", { dev: "vite" }), "index.html": "" }, VITE],
  [
    "Next.js under pnpm",
    { "package.json": manifest("next", { dev: "next dev --turbo" }), "pnpm-lock.yaml": "" },
    "pnpm run dev --port $BMAD_PORT",
  ],
  [
    "a script that does more than serve",
    { "package.json": manifest("next", { dev: "docker compose up -d && next dev", start: "next start" }) },
    "npx next dev --port $BMAD_PORT",
  ],
  ["an API in a folder", API, "(cd api && npm run start)"],
  [
    "an API that must be built",
    {
      "package.json": manifest("fastify", {
        start: "node dist/main.js",
        build: "tsc",
        dev: "ts-node-dev --respawn src",
      }),
      "src/main.ts": "env.PORT",
    },
    "npm run build && npm run start",
  ],
  [
    "a server that runs Vite itself",
    {
      "package.json": {
        dependencies: { express: "1", vite: "1" },
        scripts: { dev: "tsx server", build: "tsc", start: "node dist/a" },
      },
      "server/index.ts": "env.PORT",
    },
    "npm run dev",
  ],
  [
    "FastAPI",
    { "requirements.txt": "fastapi\n", "app/main.py": "api = FastAPI()\n" },
    ".venv/bin/uvicorn app.main:api --port $PORT",
  ],
  [
    "an API that serves the page's build",
    { ...WEB, ...API, "api/src/app.js": 'static("../../web/dist")' },
    "(cd web && npm run build) && (cd api && npm run start)",
  ],
])("%s", async (_, files, start) => {
  expect(await appOf(files)).toEqual({ start, paths: ["/"] });
});

test("a page's API starts beside it, on a port of our choosing if the page can be told one", async () => {
  const withProxy = (target) => appOf({ ...WEB, ...API, "web/vite.config.js": `proxy: { "/api": ${target} }` });
  expect(await withProxy('process.env.API_URL ?? "http://localhost:3000"')).toMatchObject({
    start: `(cd web && API_URL=http://localhost:$BMAD_API_PORT ${VITE})`,
    api: { start: "(cd api && npm run start)" },
  });
  expect((await withProxy('"http://localhost:4000"')).api.port).toBe(4000);
});

test.each([
  ["nodemon --watch src --exec tsx src/main.ts", "npm run dev -- --exitcrash"],
  ["TZ=UTC tsx watch src/main.ts", "TZ=UTC npx tsx src/main.ts"],
  ["docker compose up -d && nodemon", "npm run build && npm run start"],
])("a server that is developed with `%s` starts with `%s`", async (dev, start) => {
  const scripts = { dev, build: "tsc", start: "node dist/main.js" };
  expect((await appOf({ "package.json": manifest("koa", scripts), "src/main.ts": "env.PORT" })).start).toBe(start);
});

test("a package that has both a page and an API starts each", async () => {
  const files = { "index.html": "", "server/index.js": "app.listen(4000)" };
  const withScripts = (scripts) =>
    appOf({ ...files, "package.json": { dependencies: { vite: "1", express: "1" }, scripts } });
  expect(await withScripts({ dev: "vite", server: "node server" })).toEqual({
    start: VITE,
    api: { start: "npm run server", port: 4000 },
    paths: ["/"],
  });
  expect(await withScripts({ dev: "vite" })).toEqual({ start: VITE, paths: ["/"] });
});

test("each variable that leads to the API is set, with its path, and a comment or a test ties no port down", async () => {
  const app = await appOf({
    ...WEB,
    ...API,
    "web/src/Form.tsx":
      '// Usually http://localhost:4000\nconst base = import.meta.env.VITE_API || "http://localhost:4000/api";',
    "web/.env.example": "VITE_SOCKET=ws://localhost:4000\nVITE_MAIL=http://localhost:8025\n",
    "web/lib/api.test.ts": 'mock("http://localhost:4000/api")',
  });
  expect(app).toEqual({
    start: `(cd web && VITE_SOCKET=ws://localhost:$BMAD_API_PORT VITE_API=http://localhost:$BMAD_API_PORT/api ${VITE})`,
    api: { start: "(cd api && npm run start)" },
    paths: ["/"],
  });
});

test.each([
  ['process.env.ORIGIN ?? "http://localhost:5173"', "ORIGIN=http://localhost:$BMAD_PORT ", undefined],
  ['"http://localhost:5173"', "", 5173],
  ['"http://localhost:9999"', "", undefined],
])("an API that accepts the origin %s", async (origin, told, port) => {
  const app = await appOf({ ...WEB, ...API, "api/src/app.js": `use(cors({ origin: ${origin} }))` });
  expect([app.api.start, app.port]).toEqual([`(cd api && ${told}npm run start)`, port]);
});

test.each([
  ["app.listen(4000)", 4000],
  ["const PORT = 4000; app.listen(PORT)", 4000],
  ["let port = 4000; app.listen(process.env.PORT ?? port)", undefined],
])("a server with `%s` keeps its port, unless it reads another", async (source, port) => {
  expect((await appOf({ ...API, "api/src/server.js": source })).port).toBe(port);
  expect((await appOf({ ...WEB, ...API, "api/src/server.js": source })).api.port).toBe(port);
});

test("a page is told its own address, and its paths lie under its base", async () => {
  const app = await appOf({
    "package.json": manifest("next", { dev: "next dev -p 3001" }),
    "next.config.ts": '// basePath: "/old"\nexport default { basePath: "/admin" };',
    ".env.example": 'NEXTAUTH_URL="http://localhost:3001"',
    "app/login/page.tsx": "",
  });
  expect(app).toEqual({
    start: "NEXTAUTH_URL=http://localhost:$BMAD_PORT npm run dev -- --port $BMAD_PORT",
    paths: ["/admin", "/admin/login"],
  });
});

test("the paths are the pages that need no parameter", async () => {
  const pages = ["app/(shop)/cart/page.tsx", "app/items/[id]/page.tsx", "app/page.tsx"].map((path) => [path, ""]);
  const app = await appOf({ "package.json": manifest("next"), ...Object.fromEntries(pages) });
  expect(app.paths).toEqual(["/", "/cart"]);
});

test.each([
  ["a library that is tested with Vite", { "package.json": manifest("vite", { dev: "vite" }) }],
  [
    "a middleware",
    { "package.json": manifest("express", { start: "node a" }, { exports: "./index.js" }), "index.js": "PORT" },
  ],
  ["a server whose port cannot be told", { ...API, "api/src/server.js": "app.listen(settings.where)" }],
  ["a desktop app", { "package.json": { dependencies: { vite: "1", electron: "1" } }, "index.html": "" }],
])("%s has no app", async (_, files) => {
  expect(await appOf(files)).toBeUndefined();
});
