import { Router } from "express";
import { db } from "../db.js";

export const router = Router();

router.get("/rooms/:id/faults", async ({ params }, response) => {
  const { rows } = await db.query("SELECT text FROM faults WHERE room_id = $1 ORDER BY id", [params.id]);
  response.json(rows);
});

router.post("/rooms/:id/faults", async ({ params, body }, response) => {
  if (!body.text) return response.sendStatus(400);
  await db.query("INSERT INTO faults (room_id, text) VALUES ($1, $2)", [params.id, body.text]);
  response.sendStatus(201);
});
