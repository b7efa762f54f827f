import type { BriefInput } from "./input.js";
import { bullets, type Part } from "./parts.js";

const PRECEDENCE = "They outrank the request and the plan, and a later one outranks an earlier.";

/** The user's instructions, which bind the reviewer as they do the developer. */
export function toldPart({ task, step, plan, told = [], rewords = [] }: BriefInput): Part {
  const lines = told.map(({ text, story }) => (story && story !== task.story ? `For story ${story}: ${text}` : text));
  const stories = plan.stories.filter(({ id }) => rewords.includes(id));
  const files = [...new Set(stories.flatMap(({ file, storyFile }) => [file, storyFile?.path ?? file]))].join(" and ");
  const duty =
    step === "review"
      ? [
          `${PRECEDENCE} Where the change goes against one, that is a high finding.`,
          files &&
            "The story's criteria must say what they now ask for. The developer may reword them as far as that takes, and no further.",
        ]
      : [
          `Follow these where they bear on your task. ${PRECEDENCE}`,
          files &&
            `Where they make an acceptance criterion of this story untrue, or call for a new one, bring its criteria up to date in ${files}. That is the one change that you may make to the plan.`,
        ];
  const text = lines.length > 0 ? [bullets(lines), ...duty].filter(Boolean).join("\n\n") : "";
  return { title: "The user's instructions", text };
}
