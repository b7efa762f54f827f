import { expect, it } from "vitest";
import { failedOnAssertion } from "../src/reports/failures.js";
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
    "node:test, with a group as the class",
    `<testsuites><testsuite name="a"><testsuite name="b"><testcase name="says &amp;quot;1&amp;quot;" classname="a.b"
     file="./x.test.js"/></testsuite></testsuite><!-- duration_ms 251.49 --></testsuites>`,
    { 'a > b > says "1"': "passed" },
  ],
  [
    "Bun",
    `<testsuites name="bun test"><testsuite name="b.test.ts"><testcase name="top" classname="" file="b.test.ts"/>
     <testsuite name="a"><testsuite name="b"><testcase name="c" classname="b &amp;gt; a" file="b.test.ts"/></testsuite></testsuite>
     </testsuite></testsuites>`,
    { "b.test.ts > top": "passed", "b.test.ts > a > b > c": "passed" },
  ],
  [
    "Mocha",
    `<testsuite name="Mocha Tests"><testcase classname="" name="top" file="./test/m.js"/>
     <testcase classname="a b" name="c" file="./test/m.js"><skipped/></testcase></testsuite>`,
    { "m.js > top": "passed", "a b > c": "skipped" },
  ],
  [
    "Playwright",
    '<testsuite name="p.spec.js"><testcase name="a › b" classname="p.spec.js"><error type="TypeError"/></testcase></testsuite>',
    { "p.spec.js > a > b": "failed" },
  ],
  [
    "a temporary folder in a parameter",
    '<testsuite><testcase classname="t" name="x[/tmp/pytest-of-me/pytest-7/a.csv]"/></testsuite>',
    { "t > x[<tmp>/a.csv]": "passed" },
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

it.each([
  ["Mocha", "", `<failure>1 == 2${"\n+ a".repeat(12)}\nAssertionError: 1 == 2</failure>`, "", true],
  ["Mocha", "", "<failure>No x\nTypeError: No x</failure>", "", false],
  ["Playwright", "", '<failure message="expect(received).toBe(expected)" type="expect.toBe"/>', "", true],
  ["Playwright", "", '<error message="No x" type="TypeError"/>', "", false],
  ["Bun", 'assertions="1"', '<failure type="AssertionError"/>', "", true],
  ["Bun", 'assertions="0"', '<failure type="AssertionError"/>', "", false],
  ["Bun", 'assertions="1"', '<failure type="AssertionError"/>', "TypeError: No x\n(fail) b [1ms]", false],
])("tells an assertion from a crash under %s (%#)", (_, attributes, failure, output, isAssertion) => {
  const reports = [`<testsuite><testcase classname="a" name="b" ${attributes}>${failure}</testcase></testsuite>`];
  const outcome = outcomesOf({ exitCode: 1, output, reports }).byId.get("a > b");
  expect(failedOnAssertion(outcome, { tests: new Map(), codePaths: [] })).toBe(isAssertion);
});
