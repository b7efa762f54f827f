import { BmadError } from "@bmad/core";
import { type Preview, previewRun } from "@bmad/runner";
import { settingsOf } from "../config/run-options.js";
import { defineOperation } from "../context/operation.js";
import { chooseRun, runChoice } from "../context/runs/choose-run.js";
import { withRunner } from "../context/runs/with-runner.js";

export interface PreviewControls {
  /** Stops the app. */
  signal: AbortSignal;
  /** What the set-up and the app print. */
  onOutput?: (text: string) => void;
}

export interface RunningPreview extends Preview {
  /** Settles once the app and its services are gone. It rejects if the app stopped by itself. */
  ended: Promise<void>;
}

/** Starts the app from a run's branch, with empty services, and resolves once it listens. */
export const preview = defineOperation(
  runChoice,
  async (host, input, controls?: PreviewControls): Promise<RunningPreview> => {
    const { project, choice } = await chooseRun(host, input);
    const { config } = project;
    // The link is to this machine, so the app runs here even where jobs go to workers.
    const here = { ...project, config: { ...config, run: { ...config.run, workers: undefined } } };
    return new Promise((resolve, reject) => {
      const onReady = (ready: Preview): void => resolve({ ...ready, ended });
      const options = { ...choice, settings: settingsOf(config), onOutput: controls?.onOutput, onReady };
      const ended = withRunner(host, here, { signal: controls?.signal }, (runner) => previewRun(runner, options));
      const hint = "Start it again when you want it.";
      ended.then(
        () => reject(new BmadError("cancelled", "The preview was stopped before it began.", { hint })),
        reject,
      );
    });
  },
);
