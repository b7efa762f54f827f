import type { Overview, OverviewItem } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { forPage } from "../api/hints.js";
import { pageOf, usePlace } from "../place.js";
import { Capped } from "../ui/capped.js";
import { Card } from "../ui/card.js";
import { Prose } from "../ui/prose.js";
import { StateIcon } from "../ui/state.js";

const LISTED = 5;

/** The product across its runs. What waits for the user is left to the list above it, which has the buttons. */
export function ProductOverview({ overview }: { overview: Overview }): ReactNode {
  const sections = overview.filter(({ id, items }) => id !== "needs-you" && items.length > 0);
  return sections.map(({ id, title, items }) => (
    <Card key={id} title={title}>
      <Capped name={id} items={items} limit={LISTED} className="rows">
        {(item, index) => <Row key={index} item={item} />}
      </Capped>
    </Card>
  ));
}

function Row({ item: { text, state, command, details = [], story, run } }: { item: OverviewItem }): ReactNode {
  const place = usePlace();
  const page = run ? pageOf(place, "runs", run) : story && pageOf(place, "stories", story);
  return (
    <li>
      <StateIcon state={state} />
      <div className="grow">
        <p>
          <Prose>{forPage(command ? `${text}: \`${command}\`` : text)}</Prose>
        </p>
        {details.map((detail) => (
          <small key={detail} className="clamp">
            <Prose>{detail}</Prose>
          </small>
        ))}
      </div>
      {page && <Link to={page}>{run ? "Its run" : "Its story"}</Link>}
    </li>
  );
}
