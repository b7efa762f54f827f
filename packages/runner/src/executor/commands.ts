import { mkdir, readdir, readFile, realpath, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ifExists } from "@bmad/core";
import { extendAccess, runShell, type ShellOptions, type ShellResult } from "@bmad/runtimes";
import { withoutReport } from "@bmad/scanner";
import type { CommandResult } from "./jobs.js";
import { watchSilence } from "./silence.js";

const SILENCE_MS = 60_000;
const MAX_REPORT = 64 * 1024 * 1024;

export interface CommandOptions extends ShellOptions {
  /** Its name in a sentence, such as "The tests". */
  label: string;
  /** A folder outside the checkout, which is made for the command's test reports and then removed. */
  reports: string;
  now: () => Date;
  /** Hears once that the command has printed nothing for a minute. */
  onSilence?: ((text: string) => void) | undefined;
}

/** Runs a set-up or test command, and collects the reports that it leaves at `BMAD_JUNIT`. */
export async function runCommand({
  label,
  reports: folder,
  now,
  onSilence,
  ...options
}: CommandOptions): Promise<CommandResult & Pick<ShellResult, "peakMb">> {
  const { command, env, access, timeoutMs } = options;
  const target = join(folder, "junit.xml");
  await mkdir(folder, { recursive: true });
  let cause = "It may be slow, waiting for input, or in watch mode.";
  const silence = watchSilence(SILENCE_MS, () =>
    onSilence?.(`${label}: \`${withoutReport(command)}\` has printed nothing for a minute. ${cause}`),
  );
  const began = now().getTime();
  const { exitCode, timedOut, output, peakMb } = await runShell({
    ...options,
    onOutput(text) {
      silence.restart();
      options.onOutput?.(text);
    },
    // A package manager tries a blocked host again and again, and prints nothing.
    onNotice: (text) => void (cause = text),
    env: { ...env, BMAD_JUNIT: target },
    access: extendAccess(access, { write: [folder] }),
  }).finally(() => silence.stop());
  const result = {
    exitCode,
    timedOut,
    // Under CI=true many tools print colours, which would reach briefs and messages.
    output: stripVTControlCharacters(output),
    ms: now().getTime() - began,
    ...(peakMb !== undefined && { peakMb }),
    reports: await readResults(folder, options.cwd),
  };
  await rm(folder, { recursive: true, force: true });
  if (exitCode === 0) return result;
  const ending = exitCode === null ? "was stopped" : `exited with ${exitCode}`;
  const how = timedOut ? `ran for more than ${timeoutMs / 1000} s` : ending;
  return { ...result, failure: `${label} failed: \`${withoutReport(command)}\` ${how}.` };
}

/** The reports, and the logs of proof's probes. The checkout's path differs from job to job, so it is taken out of them. */
async function readResults(folder: string, cwd: string): Promise<string[]> {
  const [reports, real = cwd] = await Promise.all([readReports(folder), ifExists(realpath(cwd))]);
  return reports.map((text) => text.replaceAll(real, ".").replaceAll(cwd, "."));
}

/** A command may write one file there, or make it a folder of them. */
async function readReports(path: string): Promise<string[]> {
  const stats = await ifExists(stat(path));
  if (!stats?.isDirectory()) return stats?.isFile() && stats.size <= MAX_REPORT ? [await readFile(path, "utf8")] : [];
  const entries = await readdir(path, { withFileTypes: true });
  const wanted = entries.filter((entry) => entry.isDirectory() || /\.(xml|hits)$/.test(entry.name));
  return (await Promise.all(wanted.map(({ name }) => readReports(join(path, name))))).flat();
}
