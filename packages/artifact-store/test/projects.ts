import { memfs } from "memfs";
import { loadPlan } from "../src/index.js";

export const PRD = "# Shed\n\n## Requirements\n\n- FR1: Members borrow tools.\n";
export const SPRINT = "development_status:\n  1-1-lend: done\n";
export const TEXT = "# Notes\n\nSome text.\n";
export const STORY = "Status: Done\n\n## Acceptance Criteria\n\n1. It is lent.\n";

export function epic(number, title = "Lend") {
  return `## Epic ${number}: Loans\n\n### Story ${number}.1: ${title}\n\n**Acceptance Criteria:**\n\n1. It is lent.\n`;
}

export function project(files) {
  return memfs(files, "/shed").fs.promises;
}

export function load(files, options?) {
  return loadPlan(project(files), "/shed", options);
}

export function pathsOf({ plan }) {
  const documents = Object.values<{ kind; path }>(plan.documents).map(({ kind, path }) => [kind, path]);
  return { ...Object.fromEntries(documents), ...(plan.sprint && { sprint: plan.sprint.path }) };
}

export const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
export const storyIds = ({ plan }) => plan.stories.map(({ id }) => id);
