import { Router } from "express";
import { db } from "../db.js";

export const router = Router();

router.get("/rooms", async (_request, response) => {
  const { rows } = await db.query("SELECT id, name, seats FROM rooms ORDER BY id");
  response.json(rows);
});

router.post("/rooms", async ({ body }, response) => {
  if (!body?.name || !(body.seats > 0)) return response.status(400).json({ error: "A room needs a name and seats." });
  const sql = "INSERT INTO rooms (name, seats) VALUES ($1, $2) RETURNING id, name, seats";
  const { rows } = await db.query(sql, [body.name, body.seats]);
  response.status(201).json(rows[0]);
});
