// A long run with talkative agents.
import { scriptedRun } from "./support/scripted-run.mjs";
import { row } from "./support/table.mjs";

const CHATTER = "yes 'I have read the story and am now thinking about the next step.' | head -c 1000000";

export async function measure() {
  const chatty = await scriptedRun(500, { chatter: CHATTER });
  return [
    row("500 stories, 1 MB from each agent: peak memory", chatty.megabytes, "MB", { atMost: 200 }),
    row("The same run: CPU time for each story", chatty.cpuMs / 500, "ms"),
    row("The same run: processes for each story", chatty.processes.length / 500, ""),
    row("The same run: processes that block it", chatty.blocking, "", { atMost: 0 }),
  ];
}
