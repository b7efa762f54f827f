import { plainLine } from "@bmad/core";
import { attentionFor, describePause, openingLines, type RunEvent, type RunState } from "@bmad/sdk";
import { colors } from "./colors.js";
import { printable } from "./diagnostics.js";

const DOING = {
  work: "working",
  check: "checking",
  test: "testing",
  review: "in review",
  merge: "merging",
  approve: "asking",
  expand: "planning",
};
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

/** A line for each thing that happens and, on a terminal, a last line that shows what is under way. */
export class RunProgress {
  readonly #output: NodeJS.WriteStream;
  readonly #started = Date.now();
  readonly #ticker: NodeJS.Timeout | undefined;
  #state: RunState | undefined;
  #held: string[] | undefined;

  constructor(output: NodeJS.WriteStream) {
    this.#output = output;
    this.#ticker = output.isTTY ? setInterval(() => this.#drawLiveLine(), 120) : undefined;
  }

  show(event: RunEvent, state: RunState): void {
    this.#state = state;
    if (event.type === "attached") for (const line of openingLines(state)) this.print(line);
    if (this.#output.isTTY && attentionFor(event, state)) this.#output.write("\u0007");
    const text = describe(event, state);
    if (text) this.#write("task" in event ? `${colors.bold(event.task.padEnd(13))} ${text}` : text);
  }

  print(text: string): void {
    this.#write(printable(text));
  }

  /** Keeps lines back while a prompt has the terminal. */
  async whileHeld<T>(prompt: () => Promise<T>): Promise<T> {
    this.#clearLiveLine();
    const held: string[] = [];
    this.#held = held;
    try {
      return await prompt();
    } finally {
      this.#held = undefined;
      this.#output.write(held.join(""));
    }
  }

  close(): void {
    clearInterval(this.#ticker);
    this.#clearLiveLine();
  }

  #write(text: string): void {
    const seconds = Math.floor((Date.now() - this.#started) / 1000);
    const line = `${colors.dim(`${String(Math.floor(seconds / 60)).padStart(3)}:${String(seconds % 60).padStart(2, "0")}`)}  ${text}\n`;
    if (this.#held) return void this.#held.push(line);
    this.#clearLiveLine();
    this.#output.write(line);
  }

  #clearLiveLine(): void {
    if (this.#ticker) this.#output.write("\r\u001B[K");
  }

  #drawLiveLine(): void {
    if (!this.#state || this.#held) return;
    const { tasks, progress, records } = this.#state;
    const done = tasks.filter(({ id }) => progress[id] === "done").length;
    const running = tasks
      .filter(({ id }) => progress[id] === "running")
      .map(({ id }) => `${id} ${records[id]?.limit?.until ? "waiting" : DOING[records[id]?.step ?? "work"]}`);
    const line = [
      `${SPINNER[Math.floor(Date.now() / 120) % SPINNER.length]} ${done} of ${tasks.length} done`,
      ...running,
    ].join(" · ");
    this.#output.write(`\r\u001B[K${colors.dim(line.slice(0, this.#output.columns - 1))}`);
  }
}

function describe(event: RunEvent, { tasks, records }: RunState): string | undefined {
  const task = "task" in event ? tasks.find(({ id }) => id === event.task) : undefined;
  const attempt = task ? (records[task.id]?.attempt ?? 1) : 1;
  switch (event.type) {
    case "warned":
      return colors.yellow(printable(event.text));
    case "rerun-planned": {
      const { runs, next, failure } = event.investigation;
      const verb = failure.gate === "app" ? "is" : "are";
      return runs.length === 1 && next === "commit" ? `${failure.gate} failed, and ${verb} run again` : undefined;
    }
    case "planned":
      return `The run now has ${event.tasks.length} tasks.`;
    case "task-started":
      return task?.kind === "stories" || task?.kind === "approval" ? undefined : plainLine(task?.title ?? "");
    case "changes-taken":
      return printable(`It takes in what you have changed: ${event.changes.join("; ")}.`);
    case "work-carried":
      return "goes on from the last run's work";
    case "agent-refused":
      return (
        event.next &&
        colors.yellow(plainLine(`Going on with ${event.next}, while ${event.agent} is refused: ${event.message}`))
      );
    case "told": {
      const fresh = event.instructions.filter(({ id }) => event.fresh.includes(id));
      return fresh
        .map(({ story, text }) => `You said${story ? ` of story ${story}` : ""}: ${plainLine(text, 200)}`)
        .join(" ");
    }
    case "sent-back":
      return `goes back to ${event.step === "work" ? "its developer" : "its tests"}, at no attempt's cost. ${printable(event.reason)}`;
    case "work-adopted":
      return "goes on from your commits";
    case "step-passed":
      if (event.step === "check") return scenarioTally(records[event.task]);
      return event.step === "test" ? "tests passed" : event.step === "review" ? "review approved" : undefined;
    case "attempt-failed": {
      const when = records[event.task]?.setbacks.at(-1)?.step === "review" ? " after its review" : "";
      return colors.yellow(
        `attempt ${attempt - 1} sent back${when}${event.free ? ", and not counted" : ""}. ${printable(event.reason)}`,
      );
    }
    case "task-failed":
      if (records[event.task]?.cancelled) return colors.yellow("cancelled");
      return colors.red(`failed. ${printable(event.reason)}`);
    case "task-done":
      return task && colors.green(task.type === "implementation" ? "done, on the run's branch" : "done");
    case "rate-limited": {
      const pause = event.tooLong ? undefined : records[event.task]?.limit?.pause;
      return pause && colors.yellow(describePause(pause, event.at));
    }
    case "decision-raised":
      return colors.yellow(`waits for you: ${printable(event.decision.question)}`);
    default:
      return undefined;
  }
}

function scenarioTally(record: RunState["records"][string] | undefined): string | undefined {
  const scenarios = record?.results.check?.facts.acceptance?.scenarios ?? [];
  const count = (wanted: string): number => scenarios.filter(({ status }) => status === wanted).length;
  const tally = `scenarios: ${count("passed")} passed, ${count("failed")} failed`;
  if (scenarios.length === 0) return undefined;
  return count("failed") > 0 ? colors.yellow(tally) : tally;
}
