import { existsSync } from "node:fs";
import pg from "pg";

if (existsSync(".env")) process.loadEnvFile(".env");
if (!process.env.DATABASE_URL) throw new Error("DATABASE_URL is not set.");

export const db = new pg.Pool({ connectionString: process.env.DATABASE_URL, allowExitOnIdle: true });
