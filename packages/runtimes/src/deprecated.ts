// Released names that have been renamed.
import type { AgentOutcome, AgentSession } from "./types.js";

/** @deprecated Use `AgentOutcome`. */
export type Outcome = AgentOutcome;

/** @deprecated Use `AgentSession`. */
export type Session = AgentSession;
