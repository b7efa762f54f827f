import { wholeRun } from "./support/run-scenario.js";
import { sweep } from "./support/sweep.js";

sweep("a run", wholeRun, ["kill"]);
