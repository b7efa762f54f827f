import { Router } from "express";
import { db } from "../db.js";

export const router = Router();

router.post("/rooms/:id/bookings", async ({ params, body }, response) => {
  const sql = "INSERT INTO bookings VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING person";
  const { rows } = await db.query(sql, [params.id, body.day, body.person]);
  if (rows.length === 0) return response.sendStatus(409);
  response.status(201).json(rows[0]);
});
