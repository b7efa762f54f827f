import { Card } from "../ui/card.js";
import "./acceptance.css";
import type { StoryDetail, TaskView } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Notice } from "../ui/notice.js";
import { Badge } from "../ui/state.js";
import { Picture, TraceButton } from "./run-file.js";

type Group = NonNullable<TaskView["acceptance"]>["groups"][number];
type Scenario = Omit<Group["scenarios"][number], "id" | "stories" | "shows">;

const BADGES: Record<Scenario["status"] | Group["verdict"], [state: string, word: string]> = {
  passed: ["passed", "Passed"],
  failed: ["failed", "Failed"],
  mended: ["warning", "Caught, then mended"],
  uncounted: ["untested", "Does not count"],
  "not-seen": ["untested", "Not seen"],
};

/** What was seen of a task's work from outside: QA's scenarios, and the app's pages after it. */
export function TaskScenarios({ run, task: { acceptance, pages = [] } }: { run: string; task: TaskView }): ReactNode {
  if (!acceptance && pages.length === 0) return <p className="muted">No scenario has been run.</p>;
  return (
    <>
      {acceptance?.notRun && <Notice state="warning" title={`No scenario was run. ${acceptance.notRun}`} />}
      {acceptance?.groups.map((group) => (
        <Criterion key={group.label} run={run} {...group} />
      ))}
      {pages.length > 0 && (
        <section className="criterion" aria-label="Pages">
          <h3 className="eyebrow">The app after this work</h3>
          {pages.map(({ path, picture }) => (
            <figure key={path} className="scenario">
              <figcaption>{path}</figcaption>
              <Picture run={run} name={picture} of={`the page ${path}`} />
            </figure>
          ))}
        </section>
      )}
    </>
  );
}

/** The scenarios that a story's evidence names. */
export function StoryScenarios({ story: { criteria, evidence } }: { story: StoryDetail }): ReactNode {
  if (!evidence?.acceptance) return null;
  const { verdict, run = "", scenarios } = evidence.acceptance;
  const texts = new Map(criteria.map((text, index) => [`AC${index + 1}`, text]));
  const groups = [...new Set([...texts.keys(), ...scenarios.map(({ shows }) => shows)])].map((label) => {
    const own = scenarios
      .filter(({ shows }) => shows === label)
      .map((each) => ({ ...each, status: "passed" as const }));
    return {
      label,
      text: texts.get(label),
      verdict: own.length > 0 ? ("passed" as const) : ("not-seen" as const),
      scenarios: own,
    };
  });
  return (
    <Card title="Scenarios">
      <div className="pad stack">
        {verdict === "due" ? (
          <Notice state="waiting" title="QA has not tested it yet. The next run will." />
        ) : (
          groups.map((group) => <Criterion key={group.label} run={run} {...group} />)
        )}
      </div>
    </Card>
  );
}

type CriterionProps = Omit<Group, "scenarios"> & { run: string; scenarios: Scenario[] };

function Criterion({ run, label, text, verdict, scenarios }: CriterionProps): ReactNode {
  return (
    <section className="criterion" aria-label={`Scenarios of ${label}`}>
      <div className="row">
        <h3 className="eyebrow grow">{label}</h3>
        <Verdict of={verdict} />
      </div>
      {text && <p>{text}</p>}
      {scenarios.map((scenario) => (
        <ScenarioCard key={`${scenario.status} ${scenario.file} ${scenario.title}`} run={run} {...scenario} />
      ))}
    </section>
  );
}

function ScenarioCard({
  run,
  title,
  file,
  status,
  reason,
  error,
  steps = [],
  picture,
  trace,
}: Scenario & { run: string }): ReactNode {
  return (
    <div className="scenario">
      <div className="row">
        <div className="grow">
          {title}
          <small>{file}</small>
        </div>
        <Verdict of={status} />
        {trace && <TraceButton run={run} name={trace} />}
      </div>
      {reason && <p className="muted">It does not count: {reason}</p>}
      <div className="seen">
        {picture && <Picture run={run} name={picture} of={title} />}
        {error ? (
          <pre>{error.split("\nCall log:")[0]?.trim()}</pre>
        ) : (
          steps.length > 0 && <pre className="muted">{steps.join("\n")}</pre>
        )}
      </div>
    </div>
  );
}

function Verdict({ of }: { of: keyof typeof BADGES }): ReactNode {
  const [state, word] = BADGES[of];
  return <Badge state={state}>{word}</Badge>;
}
