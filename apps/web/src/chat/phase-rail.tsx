import type { ReactNode } from "react";
import { Link } from "react-router";
import { useStatus } from "../api/queries.js";
import { artifactPage, usePlace } from "../place.js";
import { words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { StateIcon } from "../ui/state.js";

/** A compact list of the phases, which advance as the agent writes its files. */
export function PhaseRail(): ReactNode {
  const place = usePlace();
  return (
    <aside className="card pad" aria-label="Phases">
      <Loaded query={useStatus(place)}>
        {({ phases }) => (
          <ol className="rail">
            {phases.map(({ id, title, state, artifacts }) => (
              <li key={id} aria-label={title}>
                <StateIcon state={state} quiet />
                <div className="grow">
                  <b>{title}</b>
                  <small>{words(state)}</small>
                  {artifacts.map(
                    (artifact) =>
                      artifact.path && (
                        <p key={artifact.id}>
                          <Link to={artifactPage(place, artifact.id)}>
                            {words(artifact.title)}, {artifact.state}
                          </Link>
                        </p>
                      ),
                  )}
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </aside>
  );
}
