import type { Diagnostic } from "@bmad/core";
import type { Declaration } from "../dependencies/declarations.js";
import type { Story } from "../model.js";

export interface MergedStory {
  /** Its dependencies are not yet resolved. */
  story: Story;
  declarations: Declaration[];
  /** What the epics document has under its id is another story. */
  displaces?: boolean;
  diagnostics: Diagnostic[];
}
