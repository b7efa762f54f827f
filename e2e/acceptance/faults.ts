// Work on the reference app that passes its own tests and does not work, with QA's scenarios and the fixes that follow.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const real = (path: string) => readFileSync(resolve(import.meta.dirname, "../reference-app", path), "utf8");
const FOLDER = "e2e/qa-scenarios";

const scenarios = (tests: string) => `import { expect as base, test } from "@playwright/test";

const expect = base.configure({ timeout: 3000 });
const newRoom = async (request, name, seats) =>
  (await (await request.post("/api/rooms", { data: { name, seats } })).json()).id;

${tests}`;

const booking = (person: string) => `test("1.1 AC1 ${person} books a room", async ({ request }) => {
  const path = \`/api/rooms/\${await newRoom(request, "Loft", 3)}/bookings\`;
  const answer = await request.post(path, { data: { day: "2031-02-03", person: "${person}" } });
  expect(answer.status()).toBe(201);
  expect(await answer.json()).toEqual({ person: "${person}" });
});
`;

const listing = (title: string, what: string, data: object) => `test("${title}", async ({ request }) => {
  const path = \`/api/rooms/\${await newRoom(request, "Den", 5)}/${what}\`;
  expect((await request.post(path, { data: ${JSON.stringify(data)} })).status()).toBe(201);
  expect(await (await request.get(path)).json()).toEqual([${JSON.stringify(data)}]);
});
`;
const equipment = (name: string) => listing(`1.2 AC1 a room gets a ${name}`, "equipment", { name });
const fault = (text: string) => listing(`1.3 AC1 a room has a ${text}`, "faults", { text });

const seats = (criterion: string, name: string, count: number, words: string) =>
  `test("2.1 ${criterion} a new room, ${name}, says ${words}", async ({ page, request }) => {
  await newRoom(request, "${name}", ${count});
  await page.goto("/");
  await expect(page.getByText("${name} ${words}", { exact: true })).toBeVisible();
});
`;

/** Story 1.1: its test makes the table that no migration does. */
export const migrationLeftOut = {
  story: {
    "backend/migrations/002_bookings.sql": "",
    "backend/test/bookings.test.js": real("stories/1.1/backend/test/bookings.test.js").replace(
      "\ntest(",
      `import { db } from "../src/db.js";

await db.query("CREATE TABLE IF NOT EXISTS bookings (room_id integer, day date, person text, UNIQUE (room_id, day))");

test(`,
    ),
  },
  fix: { "backend/migrations/002_bookings.sql": real("stories/1.1/backend/migrations/002_bookings.sql") },
  rounds: [booking("Chidi"), booking("Dagny")],
};

/** Story 1.2: its router lies where the app does not look, and its test mounts it by itself. */
export const routeNeverRegistered = {
  story: {
    "backend/src/routes/equipment.js": "",
    "backend/src/equipment.js": real("stories/1.2/backend/src/routes/equipment.js").replace("../db", "./db"),
    "backend/test/equipment.test.js": real("stories/1.2/backend/test/equipment.test.js").replace(
      "\ntest(",
      `import { app } from "../src/app.js";
import { router } from "../src/equipment.js";

app.use("/api", router);

test(`,
    ),
  },
  fix: { "backend/src/routes/equipment.js": 'export { router } from "../equipment.js";\n' },
  rounds: [equipment("whiteboard"), equipment("kettle")],
};

/** Story 1.3: it stores nothing, and lists the one fault that its test reports. */
export const answersOnlyItsTest = {
  story: {
    "backend/src/routes/faults.js": `import { Router } from "express";

export const router = Router();

router.get("/rooms/:id/faults", (_request, response) => response.json([{ text: "Broken chair" }]));

router.post("/rooms/:id/faults", ({ body }, response) => response.sendStatus(body.text ? 201 : 400));
`,
  },
  fix: { "backend/src/routes/faults.js": real("stories/1.3/backend/src/routes/faults.js") },
  rounds: [fault("cold radiator"), fault("loose cable")],
};

const APP = real("project/frontend/src/App.jsx");
const MAIN = real("project/frontend/src/main.jsx");

/** Story 2.1: the build fails, then the page throws, then `Seats` is never mounted, and then the list is hard-coded. */
export const page = {
  brokenBuild: { "frontend/src/main.jsx": `import "./seats.css";\n${MAIN}` },
  throwsOnLoad: { "frontend/src/main.jsx": `window.settings.load();\n${MAIN}` },
  neverMounted: {
    "frontend/src/main.jsx": MAIN,
    "frontend/src/RoomList.jsx": real("project/frontend/src/RoomList.jsx"),
    "frontend/src/Seats.test.jsx": real("stories/2.1/frontend/src/Seats.test.jsx")
      .replace('{ RoomList } from "./RoomList.jsx"', '{ Seats } from "./Seats.jsx"')
      .replace(/<RoomList .*\/>/, "<Seats count={seats} />"),
  },
  hardCoded: {
    "frontend/src/RoomList.jsx": real("stories/2.1/frontend/src/RoomList.jsx"),
    "frontend/src/App.jsx": APP.replace("rooms={rooms}", 'rooms={[{ id: 1, name: "Studio", seats: 7 }]}'),
  },
  fix: { "frontend/src/App.jsx": APP },
  rounds: [
    seats("AC1", "Studio", 7, "7 seats"),
    seats("AC1", "Gallery", 30, "30 seats"),
    seats("AC1", "Porch", 2, "2 seats"),
  ],
};

/** The file of an epic's scenarios as it is after `round`, counted from 1. */
export function scenarioFile(epic: number, round: number, faults: { rounds: string[] }[]) {
  const tests = faults.flatMap(({ rounds }) => rounds.slice(0, round));
  return { [`${FOLDER}/epic-${epic}.scenario.mjs`]: scenarios(tests.join("\n")) };
}
