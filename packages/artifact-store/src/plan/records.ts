import { posix } from "node:path";
import { type Diagnostic, errorMessage, type ReadableFileSystem } from "@bmad/core";
import { type Approval, documentKinds, type Evidence, normalizeStoryId, type SourceText } from "@bmad/documents";
import { parse, stringify } from "yaml";
import * as z from "zod";
import { BASE_FILE, baseSchema } from "../studio/base.js";
import { withoutLostTests } from "./lost-tests.js";
import { Reader } from "./reader.js";
import type { StoredPlan } from "./stored-plan.js";

const VERSION = 1;

/** One file for each story, so that branches which finish different stories merge cleanly. */
export function evidenceFile(folder: string, evidence: Evidence): SourceText {
  const name = encodeURIComponent(evidence.story);
  return { path: posix.join(folder, `story-${name}.json`), text: `${JSON.stringify(evidence, null, 2)}\n` };
}

/** The record of one document's approval, for `writeArtifact`. `folder` is the layout's `approvals`. */
export function approvalFile(folder: string, approval: Approval): SourceText {
  return { path: posix.join(folder, `${approval.artifact}.json`), text: `${JSON.stringify(approval, null, 2)}\n` };
}

/** The record of which stories each story waits for, which `loadPlan` gives back as `proposedDependencies`. */
export function dependenciesFile(path: string, dependencies: Record<string, string[]>): SourceText {
  const header = "# The stories that each story waits for. What a story declares itself wins over this file.\n";
  return { path, text: header + stringify({ version: VERSION, dependencies }) };
}

/** The evidence in `folder`, by story id. A damaged file is reported and proves nothing. */
export async function loadEvidence(
  fs: ReadableFileSystem,
  root: string,
  folder: string,
): Promise<Pick<StoredPlan, "evidence" | "diagnostics">> {
  const reader = new Reader(fs, root);
  const diagnostics: Diagnostic[] = [];
  const evidence = await readEvidence(reader, folder, diagnostics);
  return { evidence, diagnostics: [...reader.failures.values(), ...diagnostics] };
}

export async function readEvidence(
  reader: Reader,
  folder: string,
  problems: Diagnostic[],
): Promise<StoredPlan["evidence"]> {
  const records = await readRecords(
    reader,
    folder,
    problems,
    evidenceSchema,
    "Restore it from git, or delete it and run the story again.",
  );
  // A source file that cannot be read is no problem of the plan's.
  const current = await withoutLostTests(reader.fork(), records);
  return Object.fromEntries(current.map((record) => [record.story, record]));
}

export async function readApprovals(
  reader: Reader,
  folder: string,
  problems: Diagnostic[],
): Promise<StoredPlan["approvals"]> {
  const records = await readRecords(
    reader,
    folder,
    problems,
    approvalSchema,
    "Restore it from git, or approve the document again.",
  );
  return Object.fromEntries(records.map((record) => [record.artifact, record]));
}

export async function readDependencies(
  reader: Reader,
  path: string,
  problems: Diagnostic[],
): Promise<Pick<StoredPlan, "proposedDependencies" | "proposedAt"> | null> {
  if ((await reader.kindOf(path)) !== "file") return null;
  const source = await reader.read(path);
  if (reader.failures.has(path)) return null;
  // Every scalar is read as text, so that an unquoted 1.10 is not 1.1.
  const decode = (text: string): unknown =>
    parse(text.replace(/\r\n?/g, "\n"), { schema: "failsafe", logLevel: "error" });
  const file = validate(
    source,
    decode,
    dependenciesSchema(),
    problems,
    "Correct it, or delete it to have it proposed again.",
  );
  if (!file) return null;
  const idOf = (written: string): string => normalizeStoryId(written) ?? written;
  const keys = source.text.split(/\r\n?|\n/).map((line) => /^\s+["']?([^"':]+)["']?:/.exec(line)?.[1]);
  return {
    proposedDependencies: Object.fromEntries(
      Object.entries(file.dependencies).map(([id, needs]) => [idOf(id), needs === "" ? [] : needs.map(idOf)]),
    ),
    proposedAt: Object.fromEntries(
      keys.flatMap((id, index) => (id ? [[idOf(id), { file: path, line: index + 1 }]] : [])),
    ),
  };
}

export async function readTrunk(reader: Reader, problems: Diagnostic[]): Promise<StoredPlan["trunk"]> {
  if ((await reader.kindOf(BASE_FILE)) !== "file") return undefined;
  const source = await reader.read(BASE_FILE);
  if (reader.failures.has(BASE_FILE)) return undefined;
  const base = validate(source, JSON.parse, baseSchema(), problems, "Correct it, or move it away.");
  return base && { requirements: Object.keys(base.requirements), documents: base.documents };
}

async function readRecords<T>(
  reader: Reader,
  folder: string,
  problems: Diagnostic[],
  schemaOf: () => z.ZodType<T>,
  hint: string,
): Promise<T[]> {
  const paths = (await reader.walk(folder, 0)).filter((path) => path.endsWith(".json")).sort();
  if (paths.length === 0) return [];
  const schema = schemaOf();
  const sources = await Promise.all(paths.map((path) => reader.read(path)));
  return sources
    .filter(({ path }) => !reader.failures.has(path))
    .flatMap((source) => validate(source, JSON.parse, schema, problems, hint) ?? []);
}

function validate<T>(
  { path: file, text }: SourceText,
  decode: (text: string) => unknown,
  schema: z.ZodType<T>,
  problems: Diagnostic[],
  hint: string,
): T | undefined {
  let reason: string;
  try {
    const data = decode(text);
    const version = Number((data as { version?: unknown } | null)?.version);
    if (version > VERSION) {
      const message = `The file has format version ${version}, and this release reads ${VERSION}.`;
      problems.push({ code: "newer-format", severity: "error", message, file, hint: "Upgrade bmad-swarm." });
      return undefined;
    }
    const { data: record, error } = schema.safeParse(data);
    if (!error) return record;
    reason = error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "))[0] ?? "";
  } catch (error) {
    reason = errorMessage(error).split("\n", 1)[0] ?? "";
  }
  problems.push({
    code: "invalid-record",
    severity: "error",
    message: `The file is damaged, and was not used (${reason}).`,
    file,
    hint,
  });
  return undefined;
}

function evidenceSchema(): z.ZodType<Evidence> {
  const findings = z.array(z.object({ severity: z.string(), message: z.string() }));
  const proof = z.object({
    verdict: z.enum(["proven", "waived", "unproven"]),
    basis: z.enum(["tests", "exit-code"]),
    criteria: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        tests: z.array(z.string()),
        waived: z.string().optional(),
        dropped: z.array(z.object({ test: z.string(), reason: z.string() })).optional(),
      }),
    ),
    unreached: z
      .array(
        z.object({
          id: z.string(),
          file: z.string(),
          line: z.number(),
          finding: z.string(),
          excused: z.string().optional(),
        }),
      )
      .optional(),
    changedTests: z.array(
      z.object({ id: z.string(), after: z.enum(["failed", "skipped", "absent"]), accepted: z.string().optional() }),
    ),
    missing: z.array(z.string()),
  });
  const optional = z.string().optional();
  const acceptance = z.object({
    verdict: z.enum(["due", "passed", "not-run"]),
    run: optional,
    scenarios: z.array(
      z.object({ shows: z.string(), title: z.string(), file: z.string(), picture: optional, trace: optional }),
    ),
  });
  return z.object({
    version: z.literal(VERSION),
    story: z.string(),
    run: z.string(),
    completedAt: z.string(),
    fingerprints: z.record(z.string(), z.string()),
    tests: z.object({ command: z.string(), passed: z.literal(true) }).nullable(),
    review: z.object({ verdict: z.literal("approve"), findings }).nullable(),
    proof: proof.optional(),
    files: z
      .object({
        code: z.array(z.string()),
        tests: z.record(z.string(), z.object({ file: z.string(), name: z.string().optional() })),
      })
      .optional(),
    lostTests: z.array(z.string()).optional(),
    acceptance: acceptance.optional(),
    notes: z.string(),
  });
}

function approvalSchema(): z.ZodType<Approval> {
  return z.object({
    version: z.literal(VERSION),
    artifact: z.enum(documentKinds),
    approvedAt: z.string(),
    fingerprints: z.record(z.string(), z.string()),
  });
}

function dependenciesSchema(): z.ZodType<{ dependencies: Record<string, string[] | ""> }> {
  const needs = z.union([z.array(z.string()), z.literal("")], "expected a list of story ids");
  return z.object({ version: z.literal(`${VERSION}`), dependencies: z.record(z.string(), needs) });
}
