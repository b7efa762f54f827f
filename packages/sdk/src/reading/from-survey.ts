import type { Host } from "../host.js";
import { mayMeanStream } from "../streams/open-stream.js";
import { remember } from "./remember.js";
import type { Survey } from "./survey.js";

export interface Question {
  /** The name under which the answer is remembered. */
  view: string;
  root: string;
  stream: string | undefined;
}

/** A view of the project's survey. Where it is remembered, not even the parsers are loaded. */
export async function fromSurvey<T>(
  host: Host,
  { view, root, stream }: Question,
  derive: (host: Host, survey: Survey) => T | Promise<T>,
): Promise<T> {
  const afresh = async (reader: Host): Promise<T> =>
    derive(reader, await (await import("./survey.js")).surveyProject(reader, stream));
  // A stream's plan depends on git too.
  return (await mayMeanStream(host, root, stream)) ? afresh(host) : remember(host, view, afresh);
}
