import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import express from "express";

export const app = express();
app.use(express.json());

const routes = new URL("routes/", import.meta.url);
for (const name of readdirSync(routes).sort()) {
  const { router } = await import(new URL(name, routes));
  app.use("/api", router);
}

const page = fileURLToPath(new URL("../../frontend/dist", import.meta.url));
app.use(express.static(page));
app.get("/rooms", (_request, response) => response.sendFile(`${page}/index.html`));
