import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { PullRequestNotice } from "../src/runs/pull-request.js";
import { budgetToResume } from "../src/runs/run-summary.js";
import { TestResult } from "../src/runs/task/task-log.js";

const render = (component, props) => renderToStaticMarkup(createElement(component, props));

it("heads the tests with the check that failed after they passed", () => {
  const tests = { command: "npm test", passed: true };
  expect(render(TestResult, { task: { tests } })).toContain("passed");
  const html = render(TestResult, { task: { tests, rejection: "The lint check failed." } });
  expect(html).toContain("The lint check failed.");
  expect(html).not.toContain("passed");
});

it.each([
  [5, 2, 5],
  [5, 5.204, 10.21],
  [0.1, 0.2, 0.3],
  [0, 0, null],
  [null, 9, null],
])("with a budget of %s and %s spent, offers to resume with %s", (budgetUsd, costUsd, offered) => {
  expect(budgetToResume({ budgetUsd, costUsd })).toBe(offered);
});

it("speaks of a pull request only once there is one", () => {
  const problem = { message: "The push failed.", hint: "Then run the same command again." };
  expect(render(PullRequestNotice, { run: { pullRequest: { problem } } })).toMatch(/No pull request.*Then try again/);
  expect(render(PullRequestNotice, { run: { pullRequest: { problem, number: 7 } } })).toContain("not up to date");
});
