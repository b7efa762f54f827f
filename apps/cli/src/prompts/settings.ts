import { BmadError } from "@bmad/core";
import { type Host, type InitAnswers, type InitSuggestions, suggestSettings } from "@bmad/sdk";
import { confirm, intro, isCancel, multiselect, outro, select, text } from "@clack/prompts";

interface InitInput {
  scan: boolean;
  template?: string;
  answers?: InitAnswers;
}

const TYPES = ["web-app", "api", "cli", "library", "mobile", "monorepo", "other"] as const;

/** Asks what `init` cannot know, offering what the code or the template suggests. */
export async function askSettings(host: Host, given: InitInput): Promise<InitInput> {
  let suggested = await suggestSettings(host, given);
  if (suggested.configured) return given;
  intro(`Setting up ${suggested.root}`);
  let { scan, template } = given;
  if (template === undefined && suggested.stack?.language === undefined) {
    template = await askTemplate(suggested);
    suggested = await suggestSettings(host, { template });
  } else if (template === undefined && !scan) {
    scan = await answer(confirm({ message: "Describe the existing code for the agents, in project-context.md?" }));
  }
  const answers = await askAnswers(suggested);
  outro("Writing files");
  return { scan, template, answers };
}

async function askTemplate({ templates }: InitSuggestions): Promise<string | undefined> {
  const options = templates.map(({ name, summary }) => ({ value: name, hint: summary }));
  const choice = await answer(
    select({ message: "Start from a template?", options: [{ value: "", label: "none" }, ...options] }),
  );
  return choice || undefined;
}

async function askAnswers({ project, stack, test }: InitSuggestions): Promise<InitAnswers> {
  return {
    project: {
      name: await askText("Project name", project?.name),
      type: await answer(
        select({ message: "Project type", options: TYPES.map((value) => ({ value })), initialValue: project?.type }),
      ),
    },
    stack: {
      language: await askText("Main language", stack?.language),
      framework: await askText("Framework, if any", stack?.framework),
      database: await askText("Database, if any", stack?.database),
    },
    test: await askText("Test command, if there is one yet", test),
    autonomy: await answer(
      select({
        message: "How often should a run wait for you?",
        initialValue: "guided" as const,
        options: [
          { value: "auto", hint: "never" },
          { value: "guided", hint: "to approve the PRD and the architecture" },
          { value: "collaborative", hint: "to approve each document" },
        ],
      }),
    ),
    targets: await answer(
      multiselect({
        message: "Generate agents for",
        initialValues: ["claude" as const],
        options: [
          { value: "claude", label: "Claude Code" },
          { value: "opencode", label: "OpenCode" },
        ],
      }),
    ),
  };
}

async function askText(message: string, suggestion: string | undefined): Promise<string> {
  return (await answer(text({ message, placeholder: suggestion, defaultValue: suggestion ?? "" }))).trim();
}

async function answer<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await question;
  if (!isCancel(value)) return value as Exclude<T, symbol>;
  throw new BmadError("cancelled", "Cancelled. Nothing was written.", {
    hint: "`bmad-swarm init --yes` asks nothing.",
  });
}
