import { join } from "node:path";
import { runCli, serve } from "../support/cli.js";
import { PRD } from "../support/greeter.js";
import { createSandbox } from "../support/sandbox.js";
import { openCockpit } from "./browser.js";

/** Ten stories to an epic. Each waits for its epic's first, and from the fourth epic on, that waits for an earlier epic. */
function epicsOf(stories: number) {
  const sections = Array.from({ length: stories }, (_, index) => {
    const [epic, story] = [Math.floor(index / 10) + 1, (index % 10) + 1];
    const needs = story > 1 ? `Story ${epic}.1` : epic > 3 ? `Story ${epic - 3}.2` : "None";
    const heading = story === 1 ? `## Epic ${epic}: Greetings of floor ${epic}\n\n` : "";
    return `${heading}### Story ${epic}.${story}: Greet room ${index + 1}\n\nCovers FR1, FR2 and FR3.\n\n**Prerequisites:** ${needs}\n\n**Acceptance Criteria:**\n\n- The room is greeted.\n`;
  });
  return `# Epics\n\n${sections.join("\n")}`;
}

/** A served project whose agent is a shell script. `first` comes before its honest work. */
export async function openProject(stories: number, first: string, methodology = {}, browser?: "chromium" | "firefox") {
  const box = createSandbox();
  const agent = `${first}
if [ -n "$BMAD_OUTPUT" ]; then cp "$HOME/prd.md" "$BMAD_OUTPUT"
elif [ "$BMAD_AGENT" = reviewer ]; then echo '{"verdict":"approve","findings":[]}' > "$BMAD_RESULT"
else echo built > "story-$BMAD_STORY"; echo '{"usage":{"costUsd":0.25}}' > "$BMAD_RESULT"; fi`;
  const config = {
    methodology: { quality: { require_proof: false }, phases: { delivery: { enabled: false } }, ...methodology },
    run: { runtime: "command", command: ["sh", join(box.home, "agent.sh")], test: "true", max_attempts: 1 },
  };
  box.write({
    [join(box.home, "agent.sh")]: agent,
    [join(box.home, "prd.md")]: PRD,
    "swarm.yaml": JSON.stringify(config),
  });
  if (stories > 0) box.write({ "docs/prd.md": PRD, "docs/epics.md": epicsOf(stories) });
  box.commit();
  await runCli(box, "project", "add");
  return { box, ...(await openCockpit(await serve(box), "/p/project", browser)) };
}
