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
    { "package.json": manifest("fastify", { start: "node dist/main.js", build: "tsc" }), "src/main.ts": "env.PORT" },
    "npm run build && npm run start",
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
    start: `(cd web && API_URL=http://127.0.0.1:$BMAD_API_PORT ${VITE})`,
    api: { start: "(cd api && npm run start)" },
  });
  expect((await withProxy('"http://localhost:4000"')).api.port).toBe(4000);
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
  ["a server on a fixed port", { ...API, "api/src/server.js": "app.listen(3000)" }],
  ["a desktop app", { "package.json": { dependencies: { vite: "1", electron: "1" } }, "index.html": "" }],
])("%s has no app", async (_, files) => {
  expect(await appOf(files)).toBeUndefined();
});
