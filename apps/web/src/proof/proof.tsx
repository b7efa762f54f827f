import "./proof.css";
import type { StoryDetail } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";

type StoryProof = NonNullable<NonNullable<StoryDetail["evidence"]>["proof"]>;

const VERDICTS: Record<StoryProof["verdict"], string> = {
  proven: "Proven: each criterion has a test that needs this story's code.",
  waived: "Waived: no test shows some criteria, and the reviewer said why.",
  unproven: "Not proven: its tests do not show that it was built.",
};

const FATES = { failed: "Fails", skipped: "Skipped", absent: "Gone" };

/** What a person must judge comes first: changed expectations, then waivers and criteria without a test. */
export function Proof({
  proof: { verdict, basis, criteria, changedTests, missing },
}: {
  proof: StoryProof;
}): ReactNode {
  return (
    <>
      <Notice state={verdict} title={VERDICTS[verdict]}>
        {missing.length > 0 && missing.join("\n")}
      </Notice>
      {basis === "exit-code" && <small>The test command wrote no report, so whole files stand for tests.</small>}
      {changedTests.length > 0 && (
        <section className="criterion" aria-label="Changed expectations">
          <h3 className="eyebrow">Changed expectations</h3>
          <Tests
            rows={changedTests.map(({ id, after, accepted }) => ({
              id,
              note: accepted ? `Accepted: ${accepted}` : "The reviewer did not accept this.",
              before: <Badge state="passed">Passes</Badge>,
              after: <Badge state="warning">{FATES[after]}</Badge>,
            }))}
          />
        </section>
      )}
      {criteria
        .toSorted((a, b) => Number(a.tests.length > 0) - Number(b.tests.length > 0))
        .map((criterion) => (
          <Criterion key={criterion.id} {...criterion} />
        ))}
    </>
  );
}

function Criterion({ id, text, tests, waived }: StoryProof["criteria"][number]): ReactNode {
  const before = <Badge state="needed">Fails</Badge>;
  const after = <Badge state="passed">Passes</Badge>;
  return (
    <section className="criterion" aria-label={`Criterion ${id}`}>
      <div className="row">
        <h3 className="eyebrow grow">Criterion {id}</h3>
        {tests.length > 0 ? <Badge state="proven" /> : <Badge state={waived ? "waived" : "unproven"} />}
      </div>
      <p>{text}</p>
      {waived && (
        <p className="muted">
          No test can show it: <Prose>{waived}</Prose>
        </p>
      )}
      {tests.length > 0 && <Tests rows={tests.map((test) => ({ id: test, before, after }))} />}
    </section>
  );
}

function Tests({ rows }: { rows: { id: string; note?: string; before: ReactNode; after: ReactNode }[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Test</th>
          <th>Without the code</th>
          <th>With it</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, note, before, after }) => (
          <tr key={id}>
            <td>
              {id}
              {note && <small>{note}</small>}
            </td>
            <td>{before}</td>
            <td>{after}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
