import { readdirSync, readFileSync } from "node:fs";
import { db } from "./db.js";

const folder = new URL("../migrations/", import.meta.url);

await db.query("CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY, name text NOT NULL)");
const { rows: applied } = await db.query("SELECT name FROM migrations");
for (const name of readdirSync(folder).sort()) {
  if (applied.some((row) => row.name === name)) continue;
  const client = await db.connect();
  await client.query("BEGIN");
  await client.query("INSERT INTO migrations VALUES ($1, $2)", [Number.parseInt(name, 10), name]);
  await client.query(readFileSync(new URL(name, folder), "utf8"));
  await client.query("COMMIT");
  client.release();
  console.log(`Applied ${name}`);
}
