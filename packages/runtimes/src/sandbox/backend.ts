import type { LaunchRequest } from "../process/launcher.js";
import type { Environment } from "../types.js";
import type { Confinement } from "./confine.js";

/** The system's own means of isolation. */
export interface Backend {
  /** Whether it can show one folder in place of another. */
  canReplace: boolean;
  forbidsNesting: boolean;
  /** Gives the command that runs the request confined. */
  wrap(launch: Launch): Promise<Wrapped>;
}

interface Launch {
  request: LaunchRequest;
  confinement: Confinement;
  /** On the machine's loopback. */
  proxyPort: number;
  /** Empty, and removed when the process has ended. */
  folder: string;
  /** Aborted when the process has ended. */
  signal: AbortSignal;
}

interface Wrapped {
  command: string[];
  /** Over the confinement's. */
  env: Environment;
  /** As the process sees it. */
  proxyPort: number;
  /** Settles once `Access.serves` can be reached from outside. */
  published?: Promise<void>;
}
