import { oneStory, planning, twoStories } from "./support/run-scenario.js";
import { sweep } from "./support/sweep.js";

sweep("a run", oneStory, ["error"]);
sweep("a run of two stories at once", twoStories, ["error"]);
sweep("a run that plans", planning, ["error"]);
