import { Router } from "express";
import { db } from "../db.js";

export const router = Router();

router.get("/rooms/:id/equipment", async ({ params }, response) => {
  const { rows } = await db.query("SELECT name FROM equipment WHERE room_id = $1 ORDER BY id", [params.id]);
  response.json(rows);
});

router.post("/rooms/:id/equipment", async ({ params, body }, response) => {
  if (!body.name) return response.sendStatus(400);
  await db.query("INSERT INTO equipment (room_id, name) VALUES ($1, $2)", [params.id, body.name]);
  response.sendStatus(201);
});
