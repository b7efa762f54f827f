import { expect, test } from "vitest";
import { qaAnswerRequest, reviewAnswerRequest, workAnswerRequest } from "../src/gates/answers.js";

const fields = ({ schema }) => Object.keys(schema.properties);

test("a reviewer and QA are offered the fields that their brief asks for, and no other", () => {
  expect(fields(reviewAnswerRequest(""))).toEqual([
    "verdict",
    "findings",
    "criteria",
    "question",
    "options",
    "blocker",
  ]);
  expect(fields(reviewAnswerRequest("Put each in `excused`."))).toContain("excused");
  expect([
    fields(qaAnswerRequest("")).includes("closed"),
    fields(qaAnswerRequest("in `closed`")).includes("closed"),
  ]).toEqual([false, true]);
});

test("only a fix may dispute a scenario, and only unreviewed work may waive its own proof", () => {
  const offered = (kind) => fields(workAnswerRequest(kind)).filter((name) => /unmet|disputed|waived/.test(name));
  expect(offered({})).toEqual([]);
  expect(offered({ isCode: true, isStory: true })).toEqual(["unmet"]);
  expect(offered({ isCode: true, isUnreviewed: true })).toEqual(["unmet", "disputed", "waived"]);
});
