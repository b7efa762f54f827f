import { oneStory, planning, twoStories } from "./support/run-scenario.js";
import { sweep } from "./support/sweep.js";

sweep("a run", oneStory, ["kill"]);
sweep("a run of two stories at once", twoStories, ["kill"]);
sweep("a run that plans", planning, ["kill"]);
