import type { ReactNode } from "react";
import { useConfig } from "../api/queries.js";
import { Loaded } from "../ui/loaded.js";
import { NoMatch, useSearch } from "../ui/search-box.js";
import { Table } from "../ui/table.js";
import { ForProject } from "./for-project.js";

export function ConfigPage(): ReactNode {
  return <ForProject search="Find a setting">{(project) => <Config project={project} />}</ForProject>;
}

function Config({ project }: { project: string }): ReactNode {
  const matches = useSearch();
  return (
    <Loaded query={useConfig(project)}>
      {({ settings = [] }) => (
        <>
          <p className="muted">
            To change a value, edit <code>swarm.yaml</code> in the project. This view follows the file.
          </p>
          <div className="card">
            <Table className="table settings" heads={["Setting", "Value", "Source"]}>
              {settings
                .filter(({ key }) => matches(key))
                .map(({ key, value, origin }) => (
                  <tr key={key}>
                    <th scope="row">{key}</th>
                    <td>
                      <code>{JSON.stringify(value)}</code>
                    </td>
                    <td>{origin ? `${origin.file}:${origin.line}` : <span className="muted">Default</span>}</td>
                  </tr>
                ))}
            </Table>
            {!settings.some(({ key }) => matches(key)) && <NoMatch what="setting" />}
          </div>
        </>
      )}
    </Loaded>
  );
}
