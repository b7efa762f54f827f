const TAG = /\[swarm:\s*([^\]\s]+)\s*\]/;
/** In case the lead forgets the tag. A to-do that only mentions a story, such as "Draft story 1.2", is not the story. */
const PLAIN_STORY = /^\W*(?:(?:implement|build|develop) )?story[ -]?(\d+)[.-](\d+[a-z]?)\b/;

/** Matches the subjects that name a task. */
export const taskInSubject = new RegExp(`${TAG.source}|${PLAIN_STORY.source}`, "i");

/** The id of the task whose gate a Claude Code task must pass, if it names one. */
export function taskNamedBy(subject: string): string | undefined {
  const [, tag] = new RegExp(TAG, "i").exec(subject) ?? [];
  const [, epic, story] = PLAIN_STORY.exec(subject.toLowerCase()) ?? [];
  return tag ?? (epic && `story-${epic}.${story}`);
}
