import { type Collisions, findCollisions } from "@bmad/streams";
import type { OpenWorkspace } from "../workspace.js";
import type { Memo } from "./memo.js";

export function collisionsOf(workspace: OpenWorkspace, memo: Memo): Promise<Collisions> {
  const { name } = workspace.project;
  return memo.recall(name, "streams", "collisions", () =>
    findCollisions(workspace, (stream, derive) => memo.recall(name, stream, "requirements", derive)),
  );
}
