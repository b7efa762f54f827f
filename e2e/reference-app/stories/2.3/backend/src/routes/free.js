import { Router } from "express";
import { db } from "../db.js";

export const router = Router();

router.get("/free", async ({ query }, response) => {
  const sql = "SELECT id FROM rooms WHERE id NOT IN (SELECT room_id FROM bookings WHERE day = $1)";
  const { rows } = await db.query(sql, [query.day]);
  response.json(rows.map(({ id }) => id));
});
