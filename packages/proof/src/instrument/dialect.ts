import type { SyntaxNode } from "@bmad/syntax";
import type { Edit } from "../mutators/mutator.js";

/** By the number of a site, the scopes in which its mutant is on. `undefined` in the run that only records. */
export type Switches = Record<number, string[]> | undefined;

/** How to instrument one language. A probe appends its number, and the test that is running, to `$BMAD_JUNIT.hits`. */
export interface Dialect {
  /** Records that a function was entered. `undefined` if it cannot hold a probe. */
  probe(node: SyntaxNode, id: number, fileId: number): Edit | undefined;
  /** Adds what the probes and switches call. */
  support(root: SyntaxNode, fileId: number, switches: Switches): Edit[];
}
