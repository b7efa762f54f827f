import type { Diagnostic } from "@bmad/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { hintFor } from "../api/hints.js";
import { Capped } from "./capped.js";
import { fileName } from "./format.js";
import { Prose } from "./prose.js";
import { StateIcon } from "./state.js";

const ORDER = { error: 0, warning: 1, info: 2 };

interface FindingsProps {
  findings: Diagnostic[];
  /** The page that shows a file's line, if there is one. */
  linkTo?: (file: string, line?: number) => string | undefined;
}

/** The gravest first. Those of one kind stand together, above the advice that they share. */
export function Findings({ findings, linkTo }: FindingsProps): ReactNode {
  const kinds = new Map<string, Diagnostic[]>();
  const worded = findings.map((finding) => ({ ...finding, hint: hintFor(finding) }));
  for (const finding of worded.toSorted((a, b) => ORDER[a.severity] - ORDER[b.severity])) {
    const kind = `${finding.severity} ${finding.code} ${finding.hint}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), finding]);
  }
  return [...kinds].map(([kind, alike]) => (
    <div key={kind} className="findings">
      <Capped name={alike[0]?.code ?? ""} className="stack tight" items={alike} limit={5}>
        {(finding, index) => <Finding key={index} finding={finding} linkTo={linkTo} />}
      </Capped>
      {alike[0]?.hint && (
        <small>
          <Prose>{alike[0].hint}</Prose>
        </small>
      )}
    </div>
  ));
}

function Finding({ finding, linkTo }: { finding: Diagnostic } & Pick<FindingsProps, "linkTo">): ReactNode {
  const { severity, message, file, line } = finding;
  const to = file && linkTo?.(file, line);
  const where = file && `${to ? fileName(file) : file}${line ? `:${line}` : ""}`;
  return (
    <li>
      <StateIcon state={severity} />
      <p>
        <Prose>{message}</Prose>
      </p>
      {where && <small>{to ? <Link to={to}>{where}</Link> : where}</small>}
    </li>
  );
}
