// What the CLI loads for `run.workers`.
export { openWorkers } from "@bmad/temporal/coordinator";
