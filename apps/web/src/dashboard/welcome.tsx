import type { ReactNode } from "react";

export function Welcome(): ReactNode {
  return (
    <section className="card welcome">
      <h2>Start by adding a project</h2>
      <p className="muted">From an idea or a written plan to reviewed, tested, merged code, in three steps.</p>
      <ol>
        <li>
          <strong>Add a project</strong>
          Any git repository on this machine. If it has a BMAD plan, that is read where it is.
        </li>
        <li>
          <strong>Shape the plan</strong>
          Open a stream for a piece of work, and write its requirements and stories with an agent.
        </li>
        <li>
          <strong>Start a run</strong>
          Agents build the stories side by side. Each is tested and reviewed before it is merged.
        </li>
      </ol>
      <p className="muted">
        To look around first, run <code className="whole">bmad-swarm demo --serve</code>. It needs no agent and costs
        nothing.
      </p>
    </section>
  );
}
