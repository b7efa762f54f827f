import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { useRuntimes, useSettings } from "../api/queries.js";
import { Button } from "../ui/button.js";
import { Card } from "../ui/card.js";
import { Choice } from "../ui/fields.js";
import { words } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Problem } from "../ui/notice.js";
import { Prose } from "../ui/prose.js";
import { Segments } from "../ui/segments.js";
import { Badge } from "../ui/state.js";

const THEMES = ["system", "light", "dark"];

export function GeneralPage(): ReactNode {
  return (
    <div className="stack measure">
      <Preferences />
      <Agents />
    </div>
  );
}

function Preferences(): ReactNode {
  const save = useAction("PUT", "/settings");
  return (
    <Card title="Preferences">
      <Loaded query={useSettings()}>
        {(saved) => {
          const { theme, createWorktree } = { ...saved, ...(save.isPending && save.variables) };
          return (
            <ul className="rows">
              <li>
                <span className="grow">Theme</span>
                <Segments
                  label="Theme"
                  options={THEMES.map((each) => [each, words(each)])}
                  value={theme}
                  onChange={(chosen) => save.mutate({ theme: chosen })}
                />
              </li>
              <li>
                <Choice
                  label="Give each new stream a worktree"
                  hint="You can still decide for each one."
                  checked={createWorktree}
                  onChange={({ target }) => save.mutate({ createWorktree: target.checked })}
                />
              </li>
            </ul>
          );
        }}
      </Loaded>
      <Problem error={save.error} />
    </Card>
  );
}

function Agents(): ReactNode {
  const query = useRuntimes();
  return (
    <section className="card">
      <header>
        <h2 className="grow">Coding agents</h2>
        <Button disabled={query.isFetching} onClick={() => void query.refetch()}>
          Check again
        </Button>
      </header>
      <Loaded query={query}>
        {({ runtimes, default: usual }) => (
          <ul className="rows">
            {runtimes.map(({ name, title, problem }) => (
              <li key={name}>
                <div className="grow wide">
                  {title}
                  <small>
                    {problem && <Prose>{`${problem.message} ${problem.hint}`}</Prose>}
                    {name === usual && "Used unless a project names another."}
                  </small>
                </div>
                {problem ? <Badge state="missing">Not available</Badge> : <Badge state="installed" />}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
