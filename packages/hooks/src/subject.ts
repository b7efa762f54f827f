/** `[swarm:prd]` names any task of the graph. A plain `Story 1.2` counts too, in case the lead forgets the tag. */
export const taskInSubject = /\[swarm:\s*([^\]\s]+)\s*\]|\bstory[ -]?(\d+)[.-](\d+[a-z]?)\b/i;

/** The id of the task whose gate a Claude Code task must pass, if it names one. */
export function taskNamedBy(subject: string): string | undefined {
  const matches = [...subject.matchAll(new RegExp(taskInSubject, "gi"))];
  const [, tag, epic, story] = matches.find((match) => match[1]) ?? matches[0] ?? [];
  return (tag ?? (epic && `story-${epic}.${story}`))?.toLowerCase();
}
