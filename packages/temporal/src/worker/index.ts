export { startDevServer } from "./dev-server.js";
export { startWorker } from "./serve.js";
export { watched } from "./watched.js";
