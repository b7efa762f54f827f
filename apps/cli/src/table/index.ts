import type { CommandGroup } from "../command.js";
import { READING } from "./reading.js";
import { RUNS } from "./runs.js";
import { SESSIONS } from "./sessions.js";
import { SETUP } from "./setup.js";
import { SOURCES } from "./sources.js";
import { STREAMS } from "./streams.js";
import { TEAM } from "./team.js";

export const COMMAND_GROUPS: CommandGroup[] = [READING, RUNS, TEAM, SETUP, SOURCES, STREAMS, SESSIONS];
