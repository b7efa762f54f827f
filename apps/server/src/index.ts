export { serve } from "./serve.js";
export { type RunningServer, type ServerOptions, startServer } from "./server.js";
