import type { Diagnostic } from "@bmad/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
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

export function Findings({ findings, linkTo }: FindingsProps): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Capped className="findings" items={findings.toSorted((a, b) => ORDER[a.severity] - ORDER[b.severity])}>
      {({ severity, message, hint, file, line }, index) => {
        const to = file && linkTo?.(file, line);
        const where = file && `${to ? fileName(file) : file}${line ? `:${line}` : ""}`;
        return (
          <li key={index}>
            <StateIcon state={severity} />
            <div className="grow">
              <p>
                <Prose>{message}</Prose>
              </p>
              {hint && (
                <small>
                  <Prose>{hint}</Prose>
                </small>
              )}
              {where && <small>{to ? <Link to={to}>{where}</Link> : where}</small>}
            </div>
          </li>
        );
      }}
    </Capped>
  );
}
