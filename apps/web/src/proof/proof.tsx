import { counted } from "@bmad/core";
import { Table } from "../ui/table.js";
import "./proof.css";
import type { TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { Badge } from "../ui/state.js";

type StoryProof = NonNullable<TaskView["proof"]>;

interface ProofProps {
  proof: StoryProof;
  /** All the tests of the change. A run has them, and evidence keeps only those that show a criterion. */
  facts?: TaskView["proofTests"];
}

interface Row {
  id: string;
  /** Which text of the test ran, where the change has rewritten it. */
  version?: string;
  note?: string;
  before: ReactNode;
  after: ReactNode;
}

const VERDICTS: Record<StoryProof["verdict"], string> = {
  proven: "Proven: each criterion has a test that needs this story's code.",
  waived: "Waived: no test shows some criteria or some code, and the reviewer said why.",
  unproven: "Not proven: its tests do not show that it was built.",
};

const FATES = { failed: "Fails", skipped: "Skipped", absent: "Gone" };

/** What a person must judge comes first: changed expectations, then waivers and criteria without a test. */
export function Proof({
  proof: { verdict, basis, criteria, changedTests, unreached = [], missing },
  facts = [],
}: ProofProps): ReactNode {
  const versioned = (fact: Fact): Row => ({
    ...rowOf(fact),
    version: changedTests.some(({ id }) => id === fact.id) ? "New version" : undefined,
  });
  const others = facts.filter(({ id }) => !criteria.some(({ tests }) => tests.includes(id)));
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
              version: "Old version",
              note: accepted ? `Accepted: ${accepted}` : "The reviewer did not accept this.",
              before: <Badge state="passed">Passes</Badge>,
              after: <Badge state="warning">{FATES[after]}</Badge>,
            }))}
          />
        </section>
      )}
      {unreached.length > 0 && (
        <section className="criterion" aria-label="Untested code">
          <h3 className="eyebrow">Untested code</h3>
          {unreached.map(({ id, line, finding, excused }) => (
            <p key={id}>
              <code>{id}</code>, line {line}: {finding}. {excused && <Prose>{`Excused: ${excused}`}</Prose>}
            </p>
          ))}
        </section>
      )}
      {criteria
        .toSorted((a, b) => Number(a.tests.length > 0) - Number(b.tests.length > 0))
        .map((criterion) => (
          <Criterion key={criterion.id} {...criterion} facts={facts} toRow={versioned} />
        ))}
      {others.length > 0 && (
        <details className="criterion">
          <summary className="muted">{counted(others.length, "other test")} of this change</summary>
          <Tests rows={others.map(versioned)} />
        </details>
      )}
    </>
  );
}

type Fact = NonNullable<ProofProps["facts"]>[number];

function rowOf({ id, before, after, shown }: Fact): Row {
  return {
    id,
    note: shown === "mutant" ? "It also kills a mutant of the new code." : undefined,
    before: (
      <Badge state={before === "passed" ? "warning" : "needed"}>{before === "passed" ? "Passes" : "Fails"}</Badge>
    ),
    after: <Badge state={after}>{after === "passed" ? "Passes" : FATES[after]}</Badge>,
  };
}

type CriterionProps = StoryProof["criteria"][number] & { facts: Fact[]; toRow: (fact: Fact) => Row };

function Criterion({ id, text, tests, waived, facts, toRow }: CriterionProps): ReactNode {
  const factOf = (test: string): Fact =>
    facts.find((fact) => fact.id === test) ?? { id: test, before: "failed", after: "passed" };
  return (
    <section className="criterion" aria-label={`Criterion ${id}`}>
      <div className="row">
        <h3 className="eyebrow grow">{id}</h3>
        {tests.length > 0 ? <Badge state="proven" /> : <Badge state={waived ? "waived" : "unproven"} />}
      </div>
      <p>{text}</p>
      {waived && (
        <p className="muted">
          No test can show it: <Prose>{waived}</Prose>
        </p>
      )}
      {tests.length > 0 && <Tests rows={tests.map(factOf).map(toRow)} />}
    </section>
  );
}

function Tests({ rows }: { rows: Row[] }): ReactNode {
  return (
    <Table heads={["Test", "Without the code", "With it"]}>
      {rows.map(({ id, version, note, before, after }) => (
        <tr key={id}>
          <td>
            {id} {version && <span className="badge tone-neutral">{version}</span>}
            {note && <small>{note}</small>}
          </td>
          <td>{before}</td>
          <td>{after}</td>
        </tr>
      ))}
    </Table>
  );
}
