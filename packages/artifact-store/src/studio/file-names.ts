import { BASE_FILE } from "./base.js";

export const PROJECT_FILE = "project.json";
export const STREAM_FILE = "stream.json";
const RECORDS = [STREAM_FILE, PROJECT_FILE, BASE_FILE];

/** Everything in a folder of the store is an artifact, but for its records and hidden or temporary files. */
export function isArtifactPath(path: string): boolean {
  return !RECORDS.includes(path) && !path.split("/").some(isTemporary);
}

/** What editors and atomic writes leave beside a file. */
export function isTemporary(name: string): boolean {
  return /^\.|~$|\.(tmp|sw[a-px])([-.][\w.-]*\d[\w.-]*)?$/.test(name);
}
