import { Host, RunResult } from "@bmad/sdk";
interface ServerOptions {
  port?: number;
  pages?: string;
  onError: (error: unknown) => void;
}
interface RunningServer {
  url: string;
  token: string;
  startRun(project: string): Promise<RunResult>;
  close(): Promise<void>;
}
export declare function startServer(host: Host, { port, pages, onError }: ServerOptions): Promise<RunningServer>;
export declare function serve(host: Host, options: Omit<ServerOptions, "onError">): Promise<RunningServer>;
export type {
  RunningServer,
  ServerOptions
};
