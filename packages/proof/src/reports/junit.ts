import { XMLParser } from "fast-xml-parser";
import { baseName, type Failure, headlineOf, type TestCase } from "./test-case.js";

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Parsed = Record<string, unknown> & { "#text"?: string };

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
  return casesIn(elementsOf(parser.parse(xml) as Parsed[]), []);
}

function casesIn(elements: Element[], suites: string[]): TestCase[] {
  return elements.flatMap((element) => {
    if (element.name === "testcase") return caseOf(element, suites);
    const { name } = element.attributes;
    return casesIn(element.children, element.name === "testsuite" && name ? [...suites, name] : suites);
  });
}

function caseOf({ attributes, children }: Element, suites: string[]): TestCase {
  const { name = "", classname = "", file } = attributes;
  // node:test calls every class "test", and jest-junit repeats the name there.
  const isNode = classname === "test";
  const group =
    classname.trim() === "" || classname === name
      ? file
        ? [file.startsWith("/") ? baseName(file) : file]
        : suites
      : [classname];
  // node:test escapes a quote twice.
  const path = isNode ? [...suites, name].map((part) => part.replaceAll("&quot;", '"')) : [...group, name];
  // A test that is marked as to do, or as expected to fail, may carry a failure too.
  if (children.some((child) => child.name === "skipped")) return { path, status: "skipped" };
  const failed = children.find((child) => child.name === "failure" || child.name === "error");
  return failed ? { path, status: "failed", failure: failureOf(failed) } : { path, status: "passed" };
}

function failureOf({ attributes: { type = "", message = "" }, text }: Element): Failure {
  // node:test wraps the error, and the reports of Go and Rust have it only in the text.
  const cause = type === "testCodeFailure" ? /\bcause: ([^]*)/.exec(text)?.[1] : undefined;
  const own = /^(Failed)?$|panicked at/.test(message) ? text : [type, message].filter(Boolean).join(": ");
  return { headline: headlineOf(cause ?? own), detail: text };
}
