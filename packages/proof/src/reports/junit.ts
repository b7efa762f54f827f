import { XMLParser } from "fast-xml-parser";
import { baseName, type Failure, headlineOf, type TestCase } from "./test-case.js";

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Parsed = Record<string, unknown> & { "#text"?: string };

type Runner = "node" | "bun";

/** Those whose class names say less than the suites around a test. */
const RUNNERS: [Runner, RegExp][] = [
  ["node", /<!-- duration_ms [\d.]+ -->/],
  ["bun", /<testsuites name="bun test"/],
];

function elementsOf(nodes: Parsed[]): Element[] {
  return nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ":@");
    const inside = name && (node[name] as Parsed[] | string);
    if (!name || !Array.isArray(inside)) return [];
    const text = inside.map((child) => child["#text"] ?? "").join("");
    return { name, attributes: (node[":@"] ?? {}) as Element["attributes"], children: elementsOf(inside), text };
  });
}

export function parseJunit(xml: string): TestCase[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    htmlEntities: true,
    // The default limits guard against entities that a document defines, but count every `&lt;` of a long report too.
    processEntities: {
      maxTotalExpansions: Number.POSITIVE_INFINITY,
      maxExpandedLength: Number.POSITIVE_INFINITY,
      maxEntityCount: 1,
    },
  });
  const runner = RUNNERS.find(([, sign]) => sign.test(xml))?.[0];
  return casesIn(elementsOf(parser.parse(xml) as Parsed[]), [], runner);
}

function casesIn(elements: Element[], suites: string[], runner: Runner | undefined): TestCase[] {
  return elements.flatMap((element) => {
    if (element.name === "testcase") return caseOf(element, pathOf(element, suites, runner));
    const { name } = element.attributes;
    return casesIn(element.children, element.name === "testsuite" && name ? [...suites, name] : suites, runner);
  });
}

function pathOf({ attributes }: Element, suites: string[], runner: Runner | undefined): string[] {
  const { name = "", classname = "", file } = attributes;
  if (runner === "bun") return [...suites, name];
  // node:test escapes a quote twice. Its class is "test", or in some versions the name of a group.
  if (runner === "node" || classname === "test") return [...suites, name].map((part) => part.replaceAll("&quot;", '"'));
  // Playwright puts a test's groups in its name.
  if (suites.at(-1) === classname && name.includes(" › ")) return [classname, ...name.split(" › ")];
  // jest-junit repeats the name as the class, and Mocha gives none to a test outside a group.
  if (classname.trim() !== "" && classname !== name) return [classname, name];
  return [...(file ? [/^\.?\//.test(file) ? baseName(file) : file] : suites), name];
}

function caseOf({ attributes, children }: Element, path: string[]): TestCase {
  // A test that is marked as to do, or as expected to fail, may carry a failure too.
  if (children.some((child) => child.name === "skipped")) return { path, status: "skipped" };
  const failed = children.find((child) => child.name === "failure" || child.name === "error");
  if (!failed) return { path, status: "passed" };
  // Bun may call every failure an AssertionError and say no more. It was none if the test made no assertion.
  const isBlank = attributes.assertions === "0" && !failed.attributes.message && failed.text === "";
  return { path, status: "failed", failure: isBlank ? { headline: "", detail: "" } : failureOf(failed) };
}

function failureOf({ attributes: { type = "", message = "" }, text }: Element): Failure {
  // node:test wraps the error, Mocha puts its type after a diff, and the reports of Go and Rust have it only in the text.
  const cause = type === "testCodeFailure" ? /\bcause: ([^]*)/.exec(text)?.[1] : undefined;
  const typed = type + message === "" ? /^\w*Error\b[^]*/m.exec(text)?.[0] : undefined;
  const own = /^(Failed)?$|panicked at/.test(message) ? text || type : [type, message].filter(Boolean).join(": ");
  return { headline: headlineOf(cause ?? typed ?? own), detail: text };
}
