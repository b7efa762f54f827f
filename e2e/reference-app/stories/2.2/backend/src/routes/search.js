import { Router } from "express";
import { db } from "../db.js";

export const router = Router();

router.get("/search", async ({ query }, response) => {
  if (!query.seats) return response.sendStatus(400);
  const { rows } = await db.query("SELECT id FROM rooms WHERE seats >= $1", [query.seats]);
  response.json(rows.map(({ id }) => id));
});
