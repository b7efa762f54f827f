import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { errorCode, type FileKind, type FileSystem, type ReadableFileSystem, readText, replaceFile } from "@bmad/core";
import pLimit from "p-limit";
import type { Host } from "../host.js";

type Method = keyof ReadableFileSystem;

/** One thing that was asked of the file system, and what came back. */
type Reading = [method: Method, path: string, digest: string];

interface Entry<T> {
  key: string;
  readings: Reading[];
  answer: T;
}

const OPEN_FILES = 64;

/**
 * The answer that `derive` last gave to this question, if all that it read then reads the same now. Contents are
 * compared, and never times. `derive` must give plain JSON, and know of the machine only its folders and files.
 */
export async function remember<T>(host: Host, question: string, derive: (host: Host) => Promise<T>): Promise<T> {
  const { fs, cache, cwd, home } = host;
  if (cache === undefined) return derive(host);
  const key = JSON.stringify([question, cwd, home]);
  // So short a name bounds the number of files, however many projects come and go.
  const path = join(cache, `answer-${sha256(key).slice(0, 3)}.json`);
  const entry = await load<T>(fs, path);
  if (entry?.key === key && (await stillHold(fs, entry.readings))) return entry.answer;

  const readings: Reading[] = [];
  const answer = await derive({ ...host, fs: recording(fs, readings) });
  await save(fs, path, { key, readings, answer });
  return answer;
}

function recording(fs: FileSystem, readings: Reading[]): FileSystem {
  async function record<T>(method: Method, path: string, result: Promise<T>, digest: (value: T) => string): Promise<T> {
    readings.push([method, path, await result.then(digest, (error: unknown) => `!${errorCode(error)}`)]);
    return result;
  }
  return {
    ...fs,
    readFile: (path) => record("readFile", path, fs.readFile(path), sha256),
    realpath: (path) => record("realpath", path, fs.realpath(path), String),
    stat: (path) => record("stat", path, fs.stat(path), (stats) => (stats.isFile() ? `${stats.size}` : kindOf(stats))),
    readdir: (path, options) =>
      record("readdir", path, fs.readdir(path, options), (entries) =>
        sha256(entries.map((entry) => `${kindOf(entry)} ${entry.name}`).join("/")),
      ),
  };
}

async function stillHold(fs: FileSystem, readings: Reading[]): Promise<boolean> {
  const limit = pLimit(OPEN_FILES);
  async function holds([method, path, digest]: Reading): Promise<boolean> {
    const again: Reading[] = [];
    const reader = recording(fs, again);
    await (method === "readdir" ? reader.readdir(path, { withFileTypes: true }) : reader[method](path)).catch(() => {});
    return again[0]?.[2] === digest;
  }
  const allHold = async (some: Reading[]): Promise<boolean> => !(await limit.map(some, holds)).includes(false);
  // Kinds and sizes come first, so that a file which has become a pipe, or huge, is not opened.
  return (
    (await allHold(readings.filter(([method]) => method !== "readFile"))) &&
    allHold(readings.filter(([method]) => method === "readFile"))
  );
}

function kindOf(entry: FileKind): string {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other";
}

function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** A cache that cannot be read or written costs only time, so neither failure is reported. */
function load<T>(fs: FileSystem, path: string): Promise<Entry<T> | undefined> {
  return readText(fs, path)
    .then((text) => JSON.parse(text) as Entry<T>)
    .catch(() => undefined);
}

function save<T>(fs: FileSystem, path: string, entry: Entry<T>): Promise<void> {
  const options = { temporary: `${path}.${randomUUID()}`, flush: false };
  return replaceFile(fs, path, JSON.stringify(entry), options).catch(() => {});
}
