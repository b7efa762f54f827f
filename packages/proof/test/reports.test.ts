import { expect, it } from "vitest";
import { outcomesOf } from "../src/reports/outcomes.js";

const read = (report) =>
  Object.fromEntries(
    [...outcomesOf({ exitCode: 0, output: "", reports: [report] }).byId].map(([id, { status }]) => [id, status]),
  );

it.each([
  [
    "node:test",
    `<testsuites><testcase name="/tmp/a b/x.test.js" classname="test"/><testsuite name="a"><testsuite name="b">
     <testcase name="says &amp;quot;1&amp;quot;" classname="test"><skipped type="todo"/><failure/></testcase>
     </testsuite></testsuite><!-- tests 2 --></testsuites>`,
    { "x.test.js": "passed", 'a > b > says "1"': "skipped" },
  ],
  [
    "pytest, with a BOM",
    '\uFEFF<?xml version="1.0"?><testsuite name="pytest"><testcase classname="t.A" name="x[1&#10;2]"><error/></testcase></testsuite>',
    { "t.A > x[1 2]": "failed" },
  ],
  [
    "jest-junit",
    '<testsuite name="a"><testcase classname=" 007" name=" 007" file="t/a.js"><failure><![CDATA[<x>]]></failure></testcase></testsuite>',
    { "t/a.js > 007": "failed" },
  ],
  [
    "jest's JSON",
    JSON.stringify({
      testResults: [
        { name: "/x/a.test.js", assertionResults: [{ ancestorTitles: ["a"], title: "b", status: "pending" }] },
        { name: "/x/b.test.js", status: "failed", message: "Cannot find module", assertionResults: [] },
      ],
    }),
    { "a.test.js > a > b": "skipped", "b.test.js": "failed" },
  ],
])("reads %s", (_, report, expected) => expect(read(report)).toEqual(expected));

it("reads a report with thousands of escapes", () => {
  const cases = Array.from({ length: 3000 }, (_, index) => `<testcase classname="a" name="x &gt; ${index}"/>`);
  expect(read(`<testsuite>${cases.join("")}</testsuite>`)).toHaveProperty(["a > x > 2999"], "passed");
});
