import { type Declaration, listDeclaration, valueDeclaration } from "../dependencies/declarations.js";
import type { Reference, ReferenceReader } from "../dependencies/references.js";
import type { SourceText } from "../model.js";
import { splitLines } from "../text/split-lines.js";
import { dependencyLabel } from "../text/vocabulary.js";

const afterKey =
  /^\s*([\w.-]+):[^#]*#(?:.*[,;:(—–-])? *(?:depends on|blocked (?:by|until)|needs|requires|after):? #?((?:story |epic[ -])?\d.*)/i;

/**
 * What a sprint file declares: in a `dependencies:` map, such as `epic-4: [epic-2, epic-7]`, and in a comment such as
 * `# Depends on: Epic 2` under `# Epic 4: Fees`, or `# needs 1-2` after a key.
 */
export function readDependencyMap({ path: file, text }: SourceText, read: ReferenceReader): [Reference, Declaration][] {
  const found: [Reference, Declaration][] = [];
  let isInMap = false;
  let epic: Reference | undefined;
  for (const [index, line] of splitLines(text).entries()) {
    const place = { file, line: index + 1 };
    if (/^\w/.test(line)) isInMap = /^(?:(?:epic|story)[_-])?dependencies:/i.test(line);
    const [, key, list = ""] = (isInMap && /^\s{1,20}([\w.-]{1,200}):\s*\[([^\]]*)\]/.exec(line)) || [];
    const [subject] = key ? read(key) : [];
    if (subject) found.push([subject, listDeclaration(place, list.match(/[^\s,"'][^,"']*/g) ?? [], read)]);

    const [, owner, needs] = afterKey.exec(line.slice(0, 1000)) ?? [];
    const [remarkOn] = owner ? read(owner) : [];
    if (remarkOn && needs) found.push([remarkOn, { ...valueDeclaration(place, needs, read), isRemark: true }]);

    // Once a block of comments has ended, the next may be about a story, or another epic.
    const [comment, label = "", value = ""] = /^\s{0,20}#(?: *(\w[^:]{0,30}):(.*))?/.exec(line) ?? [];
    if (!comment || /^(?:epic|story) /i.test(label)) [epic] = /^epic \S+$/i.test(label) ? read(label) : [];
    else if (epic && dependencyLabel.test(label)) found.push([epic, valueDeclaration(place, value.trim(), read)]);
  }
  return found;
}
