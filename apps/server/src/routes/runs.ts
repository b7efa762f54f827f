import * as sdk from "@bmad/sdk";
import * as z from "zod";
import { decideAndResume, launch, tellAndStart } from "../background-runs.js";
import { inProject, onPlan, type Route, route } from "../route.js";

const OF_A_PLAN: Route[] = [
  // A request may be put to a model, which a GET must not do.
  {
    ...route("GET /plan", "The tasks that a run would carry out", sdk.plan),
    input: sdk.plan.input.omit({ request: true }),
  },
  route("POST /plan", "The same for a request, which a model rates unless it has an entry", sdk.plan),
  route("GET /instructions", "What the agents have been told", sdk.instructions),
  {
    ...route("POST /instructions", "Tell the agents something. With `start`, a stopped run goes on", sdk.tell, {
      status: 201,
      handle: tellAndStart,
    }),
    input: sdk.tell.input.extend({ start: z.boolean().optional() }),
  },
  route("DELETE /instructions/:instruction", "Take an instruction back", sdk.withdraw),
  route("GET /runs", "The runs, newest first. A project's include its streams'", sdk.runs),
  route(
    "POST /runs",
    "Start a run, which goes on in the background. Its `id` is `null` if there is nothing to do",
    sdk.run,
    {
      status: 202,
      handle: (call) => launch(call, (controls) => sdk.run(call.host, call.input, controls)),
    },
  ),
];

const OF_A_RUN: Route[] = [
  route("GET /runs/:run", "A run, with its tasks, open decisions and cost", sdk.showRun),
  route("POST /runs/:run/resume", "Resume a run in the background", sdk.resume, {
    status: 202,
    handle: (call) => launch(call, (controls) => sdk.resume(call.host, call.input, controls)),
  }),
  // A watch has no end that a request could wait for, and nothing here could stop it.
  {
    ...route("POST /runs/:run/revise", "Fix and answer its pull request's review, in the background", sdk.revise, {
      status: 202,
      handle: (call) => launch(call, (controls) => sdk.revise(call.host, { ...call.input, watch: false }, controls)),
    }),
    input: sdk.revise.input.omit({ watch: true }),
  },
  route("POST /runs/:run/cancel", "Cancel a run or one `story`, whichever process has it", sdk.cancel),
  route("POST /runs/:run/discard", "Give up the work on a run's branch", sdk.discard),
  route("GET /runs/:run/report", "A run's report, in Markdown", sdk.report),
  route("GET /runs/:run/files/:name", "A picture or a trace of a run, in base64", sdk.runFile),
  route("GET /runs/:run/preview", "Whether the app is running from a run's branch, and its link", sdk.preview, {
    handle: async ({ host, input, services }) => services.previews.state(host, input.id ?? ""),
  }),
  route("POST /runs/:run/preview", "Start that app in the background", sdk.preview, {
    status: 202,
    handle: async ({ host, input, services }) => services.previews.start(host, (await sdk.showRun(host, input)).id),
  }),
  route("DELETE /runs/:run/preview", "Stop it", sdk.preview, {
    handle: ({ host, input, services }) => services.previews.stop(host, input.id ?? ""),
  }),
  route("GET /runs/:run/tasks/:task/logs", "A task's transcript and test output", sdk.logs),
  route("GET /runs/:run/tasks/:task/diff", "What a task has changed", sdk.taskDiff),
  route("POST /runs/:run/decisions/:decision", "Answer a decision, and resume the run if it has stopped", sdk.decide, {
    handle: decideAndResume,
  }),
  route("GET /runs/:run/decisions/:decision/document", "The document that a decision asks about", sdk.decisionDocument),
];

export const RUN_ROUTES: Route[] = [...OF_A_PLAN.flatMap(onPlan), ...OF_A_RUN.map(inProject)];
