import { logs, report, runs } from "@bmad/sdk";
import type { Handler } from "../command.js";
import { renderLogs, renderRuns } from "../render/history.js";

const RUN_ID = /^\d{8}-\d{6}$/;

export const runsCommand: Handler = async ({ host, flags }) => {
  const data = await runs(host, { stream: flags.text("stream") });
  return { data, text: () => renderRuns(data.runs) };
};

export const logsCommand: Handler = async ({ host, args: [name], flags }) => {
  // The other commands take a run's id here, so people will give one.
  const choice = name !== undefined && RUN_ID.test(name) ? { id: name } : { id: flags.text("run"), task: name };
  const data = await logs(host, { ...choice, stream: flags.text("stream") });
  return { data, text: () => renderLogs(data.entries.filter(({ type }) => type !== "brief" || flags.has("briefs"))) };
};

export const reportCommand: Handler = async ({ host, args: [id], flags }) => {
  const data = await report(host, { id, stream: flags.text("stream") });
  return { data, text: () => data.markdown };
};
