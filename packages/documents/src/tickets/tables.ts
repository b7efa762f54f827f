import { type Diagnostic, errorMessage } from "@bmad/core";
import { parse, TomlError } from "smol-toml";
import type { Place, SourceText } from "../model.js";
import { splitLines } from "../text/split-lines.js";
import { type Fields, idField } from "./fields.js";

export interface Table extends Fields, Place {
  id: string;
}

export interface Tables {
  epics: Table[];
  entries: Table[];
  diagnostics: Diagnostic[];
}

/** Reads a `tickets.toml`. The order of its tables is the build order. */
export function readTables({ path: file, text }: SourceText): Tables {
  const lines = splitLines(text);
  const diagnostics: Diagnostic[] = [];
  const report = (line: number, message: string, hint: string): void => {
    diagnostics.push(invalidTicket({ file, line }, message, hint));
  };

  function tablesOf(data: Record<string, unknown>, name: "epic" | "entry"): Table[] {
    const header = new RegExp(`^\\s*\\[\\[\\s*${name}\\s*\\]\\]`);
    const starts = lines.flatMap((line, index) => (header.test(line) ? [index] : []));
    const tables = new Map<string, Table>();
    for (const [position, values] of [data[name] ?? []].flat().entries()) {
      const start = starts[position] ?? 0;
      const fields = fieldsOf(
        Object(values) as Record<string, unknown>,
        lines.slice(start, starts[position + 1] ?? start + 200),
        start,
      );
      const id = idField(fields, "id");
      const twin = id === undefined ? undefined : tables.get(id);
      if (id === undefined) {
        report(
          fields.lineOf("id"),
          `This ${name} has no id of letters and digits.`,
          'Give it the next unused one, as in `id = 4` or `id = "4a"`.',
        );
      } else if (twin) {
        report(
          fields.lineOf("id"),
          `The ${name} on line ${twin.line} has id ${id} too.`,
          "Give this one the next unused id.",
        );
      } else tables.set(id, { ...fields, id, file, line: start + 1 });
    }
    return [...tables.values()];
  }

  let data: Record<string, unknown> = {};
  try {
    data = parse(lines.join("\n"));
  } catch (error) {
    report(
      error instanceof TomlError ? error.line : 1,
      `${errorMessage(error).split("\n", 1)[0]}.`,
      "Correct the TOML.",
    );
  }
  for (const key of Object.keys(data).filter(
    (key) => /^(?:entr|epic|stor|ticket)/i.test(key) && !/^(?:entry|epic)$/.test(key),
  )) {
    const line = lines.findIndex((each) => each.replace(/\s/g, "").startsWith(`[[${key}]]`)) + 1;
    if (line > 0) {
      report(
        line,
        `[[${key}]] is not a table that BMAD reads.`,
        "Write [[entry]] for a ticket, or [[epic]] for an epic.",
      );
    }
  }
  return { epics: tablesOf(data, "epic"), entries: tablesOf(data, "entry"), diagnostics };
}

function fieldsOf(values: Record<string, unknown>, lines: string[], offset: number): Fields {
  const byKey = new Map(Object.entries(values).map(([key, value]) => [key.toLowerCase(), value]));
  const keys = lines.map((line) => /^\s*([\w-]+)\s*=/.exec(line)?.[1]?.toLowerCase());
  return { get: (key) => byKey.get(key), lineOf: (key) => offset + Math.max(keys.indexOf(key), 0) + 1 };
}

/** An error, since a tree that is half read makes finished work look unfinished. */
export function invalidTicket({ file, line }: Place, message: string, hint: string): Diagnostic {
  return { code: "invalid-ticket", severity: "error", message, file, line, hint };
}
