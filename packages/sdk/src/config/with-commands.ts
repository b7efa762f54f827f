import { byFolder, type Commands } from "@bmad/scanner";
import { parseDocument } from "yaml";

/** The text of a `swarm.yaml` with these commands. Its other keys and its comments stay. */
export function withCommands(
  text: string,
  { setup, prepare, test, testFiles }: Commands & { prepare?: string },
): string {
  const document = parseDocument(text);
  if (!document.get("run")) document.set("run", document.createNode({}));
  const values = { setup, prepare, test: test && byFolder(test), test_files: testFiles && byFolder(testFiles) };
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined) document.deleteIn(["run", key]);
    else document.setIn(["run", key], document.createNode(value));
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
