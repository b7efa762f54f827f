import type { Host } from "../host.js";
import type { LocatedStream } from "../locate-stream.js";
import { remember } from "./remember.js";
import type { Survey } from "./survey.js";

interface Question {
  /** The name under which the answer is remembered. */
  view: string;
  stream: LocatedStream | undefined;
}

/** A view of the project's survey. Where it is remembered, not even the parsers are loaded. */
export async function fromSurvey<T>(
  host: Host,
  { view, stream }: Question,
  derive: (host: Host, survey: Survey) => T | Promise<T>,
): Promise<T> {
  const afresh = async (reader: Host): Promise<T> =>
    derive(reader, await (await import("./survey.js")).surveyProject(reader, stream));
  // A stream's plan depends on git too.
  return stream ? afresh(host) : remember(host, view, afresh);
}
